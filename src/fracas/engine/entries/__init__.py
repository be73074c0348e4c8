"""Powers and conditions as data: what an entry may say, and what it becomes once it is read."""
