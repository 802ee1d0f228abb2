/* post TITLE [MESSAGE WPARAM LPARAM]...: posts messages to the window with that title. */
#include <stdlib.h>
#include <windows.h>

int main(int count, char **words) {
    HWND window = FindWindowA(NULL, words[1]);
    for (int at = 2; window && at + 2 < count; at += 3) {
        if (!PostMessageW(window, atoi(words[at]), atoi(words[at + 1]), atoi(words[at + 2]))) return 1;
    }
    return !window;
}
