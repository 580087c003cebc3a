from dataclasses import dataclass

@dataclass
class Link:
    value: int
    next: 'Link | None'

chain = Link(1, Link(2, Link(3, Link(4, None))))

def reverse(node):
    if node.next is None:
        return node
    head = reverse(node.next)
    node.next.next = node
    node.next = None
    return head
