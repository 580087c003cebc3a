static int factorial(int n) {
    if (n <= 1) return 1;
    int smaller = factorial(n - 1);
    return n * smaller;
}
