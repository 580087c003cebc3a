const link = (value, next) => ({ value, next });
const chain = link(1, link(2, link(3, link(4, null))));

function reverse(node) {
  if (node.next === null) return node;
  const head = reverse(node.next);
  node.next.next = node;
  node.next = null;
  return head;
}
