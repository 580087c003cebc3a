static Map<Integer, Integer> memo = new HashMap<>();

static int fib(int n) {
    if (n < 2) return n;
    if (memo.containsKey(n)) return memo.get(n);
    int answer = fib(n - 1) + fib(n - 2);
    memo.put(n, answer);
    return answer;
}
