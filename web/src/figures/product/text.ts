export const recursion =
  'Each row splits the products above it into smaller ones. The number in a box is its length.';
