class River:
    def __init__(self, miles, left=None, right=None):
        self.miles = miles
        self.left = left
        self.right = right
