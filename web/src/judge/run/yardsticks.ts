// Fixed programs to time a device by. They count the ways to place queens, which is work of the same
// kind as a solver's.

export const PYTHON_YARDSTICK = `
def place(row, n, columns, rising, falling):
    if row == n:
        return 1
    ways = 0
    for c in range(n):
        if not (columns[c] or rising[row + c] or falling[row - c]):
            columns[c] = rising[row + c] = falling[row - c] = True
            ways += place(row + 1, n, columns, rising, falling)
            columns[c] = rising[row + c] = falling[row - c] = False
    return ways
print(place(0, 10, [False] * 10, [False] * 20, [False] * 20))
`;

export const JAVASCRIPT_YARDSTICK = `
const n = 12;
const [columns, rising, falling] = [1, 2, 2].map((times) => Array(times * n).fill(false));
function place(row) {
  if (row === n) return 1;
  let ways = 0;
  for (let c = 0; c < n; c++) {
    if (columns[c] || rising[row + c] || falling[row - c + n]) continue;
    columns[c] = rising[row + c] = falling[row - c + n] = true;
    ways += place(row + 1);
    columns[c] = rising[row + c] = falling[row - c + n] = false;
  }
  return ways;
}
console.log(place(0));
`;

export const C_YARDSTICK = `
int n = 12, columns[12], rising[24], falling[24];
__attribute__((no_sanitize("undefined"))) int place(int row) {
  if (row == n) return 1;
  int ways = 0;
  for (int c = 0; c < n; c++) {
    if (columns[c] || rising[row + c] || falling[row - c + n]) continue;
    columns[c] = rising[row + c] = falling[row - c + n] = 1;
    ways += place(row + 1);
    columns[c] = rising[row + c] = falling[row - c + n] = 0;
  }
  return ways;
}
int main(void) { return place(0) == 0; }
`;
