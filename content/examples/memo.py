memo = {}

def fib(n):
    if n < 2:
        return n
    if n in memo:
        return memo[n]
    answer = fib(n - 1) + fib(n - 2)
    memo[n] = answer
    return answer
