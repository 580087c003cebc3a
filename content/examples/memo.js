const memo = new Map();

function fib(n) {
  if (n < 2) return n;
  if (memo.has(n)) return memo.get(n);
  const answer = fib(n - 1) + fib(n - 2);
  memo.set(n, answer);
  return answer;
}
