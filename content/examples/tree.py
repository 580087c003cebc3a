from dataclasses import dataclass

@dataclass
class Node:
    value: int
    left: 'Node | None' = None
    right: 'Node | None' = None

def insert(node, value):
    if node is None:
        return Node(value)
    if value < node.value:
        node.left = insert(node.left, value)
    else:
        node.right = insert(node.right, value)
    return node

root = Node(8)
for value in [3, 10, 1, 6, 14]:
    insert(root, value)
