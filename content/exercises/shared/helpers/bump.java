// The middle of the edge, pushed sideways by a quarter of its length. A point is {x, y}.
static double[] bump(double[] a, double[] b) {
    double x = (a[0] + b[0]) / 2 + (b[1] - a[1]) / 4;
    double y = (a[1] + b[1]) / 2 - (b[0] - a[0]) / 4;
    return new double[] {x, y};
}
