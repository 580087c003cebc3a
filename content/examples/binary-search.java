static int search(int[] depths, int wanted,
                  int low, int high) {
    if (low > high) return -1;
    int mid = (low + high) / 2;
    if (depths[mid] == wanted) return mid;
    if (depths[mid] < wanted) {
        return search(depths, wanted, mid + 1, high);
    }
    return search(depths, wanted, low, mid - 1);
}
