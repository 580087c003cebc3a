class Stretch:
    def __init__(self, miles, next):
        self.miles = miles
        self.next = next
