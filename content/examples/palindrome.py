def is_palindrome(word, left, right):
    if left >= right:
        return True
    if word[left] != word[right]:
        return False
    return is_palindrome(word, left + 1, right - 1)
