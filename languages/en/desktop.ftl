### What only a desktop's own system can get in the way of.

cause-reserved-name = Windows does not let a file have that name
cause-other-app-chosen = Windows has been told to open .sb files with another app. Right-click one, choose "Open with", and pick sbrun
studio-no-driver = The studio can't draw its window, because this computer's graphics driver lacks OpenGL 2. Ask for a newer driver, or use the studio in a web browser. Programs still run when you double-click them. ({ $error })
