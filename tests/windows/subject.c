/* A program to be judged under Wine. It solves, unless its argument names something else to do.
 * Under the name of a compiler, it copies itself to Main.exe. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>

static int grid[81];

static int fits(int cell, int digit) {
  const int corner = cell / 27 * 27 + cell % 9 / 3 * 3;
  for (int i = 0; i < 9; ++i) {
    if (grid[cell / 9 * 9 + i] == digit || grid[9 * i + cell % 9] == digit) return 0;
    if (grid[corner + i / 3 * 9 + i % 3] == digit) return 0;
  }
  return 1;
}

static int fill(int cell) {
  if (cell == 81) return 1;
  if (grid[cell] != 0) return fill(cell + 1);
  for (int digit = 1; digit <= 9; ++digit) {
    if (!fits(cell, digit)) continue;
    grid[cell] = digit;
    if (fill(cell + 1)) return 1;
    grid[cell] = 0;
  }
  return 0;
}

static void misbehave(const char* self, const char* habit) {
  if (strcmp(habit, "crashes") == 0) RaiseException(EXCEPTION_ACCESS_VIOLATION, 0, 0, NULL);
  if (strcmp(habit, "hoards") == 0) {
    void* volatile hoard = malloc(200 << 20);
    memset(hoard, 1, 200 << 20);
    Sleep(5000);
  }
  if (strcmp(habit, "breeds") == 0) {
    char line[] = "child lingers";
    STARTUPINFOA streams = {.cb = sizeof streams};
    PROCESS_INFORMATION child;
    if (!CreateProcessA(self, line, NULL, NULL, 0, 0, NULL, NULL, &streams, &child)) exit(9);
  }
  if (strcmp(habit, "lingers") == 0) Sleep(60000);
  while (strcmp(habit, "floods") == 0) puts("more");
  while (strcmp(habit, "spins") == 0) continue;
}

int main(int argc, char** argv) {
  if (strstr(argv[0], "g++") || strstr(argv[0], "cl.exe"))
    return !CopyFileA(argv[0], "Main.exe", 0);
  if (strstr(argv[0], "vswhere")) return puts(getenv("VCVARS")) < 0;
  if (argc > 1 && (strcmp(argv[1], "-m") == 0 || strcmp(argv[1], "--version") == 0)) return 0;
  if (argc > 2 && strcmp(argv[1], "quotes") == 0) return fprintf(stderr, "<%s>", argv[2]) > 0;
  if (argc > 1) misbehave(argv[0], argv[1]);
  for (int cell = 0; cell < 81; ++cell) {
    if (scanf("%d", &grid[cell]) != 1) return 1;
  }
  fill(0);
  for (int cell = 0; cell < 81; ++cell) printf("%d%c", grid[cell], cell % 9 == 8 ? '\n' : ' ');
}
