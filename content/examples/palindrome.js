function isPalindrome(word, left, right) {
  if (left >= right) return true;
  if (word[left] !== word[right]) return false;
  return isPalindrome(word, left + 1, right - 1);
}
