const leaf = (value) => ({ value, left: null, right: null });
const root = leaf(8);
for (const value of [3, 10, 1, 6, 14]) insert(root, value);

function insert(node, value) {
  if (node === null) return leaf(value);
  if (value < node.value) {
    node.left = insert(node.left, value);
  } else {
    node.right = insert(node.right, value);
  }
  return node;
}
