static class Link {
    int value;
    Link next;

    Link(int value, Link next) {
        this.value = value;
        this.next = next;
    }

    public String toString() {
        return value + " → " + next;
    }
}

static Link chain =
    new Link(1, new Link(2, new Link(3, new Link(4, null))));

static Link reverse(Link node) {
    if (node.next == null) return node;
    Link head = reverse(node.next);
    node.next.next = node;
    node.next = null;
    return head;
}
