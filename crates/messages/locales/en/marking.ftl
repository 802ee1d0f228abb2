### Making a check, and marking a class.
