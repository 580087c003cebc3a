static int[] sort(int[] list) {
    int size = list.length, half = size / 2;
    if (size < 2) return list;
    int[] left = sort(Arrays.copyOf(list, half));
    int[] right = sort(Arrays.copyOfRange(list, half, size));
    return merge(left, right);
}

static int[] merge(int[] left, int[] right) {
    int[] merged = new int[left.length + right.length];
    int i = 0, j = 0, k = 0;
    while (i < left.length && j < right.length) {
        if (left[i] <= right[j]) merged[k++] = left[i++];
        else merged[k++] = right[j++];
    }
    while (i < left.length) merged[k++] = left[i++];
    while (j < right.length) merged[k++] = right[j++];
    return merged;
}
