static Node insert(Node node, int value) {
    if (node == null) return new Node(value);
    if (value < node.value) {
        node.left = insert(node.left, value);
    } else {
        node.right = insert(node.right, value);
    }
    return node;
}

static class Node {
    int value;
    Node left, right;

    Node(int value) {
        this.value = value;
    }

    public String toString() {
        return "Node " + value;
    }
}

static Node root = new Node(8);
static {
    for (int value : List.of(3, 10, 1, 6, 14))
        insert(root, value);
}
