title: Level 2
