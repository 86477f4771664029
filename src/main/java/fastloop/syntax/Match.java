package fastloop.syntax;

/** Something that was read, and the position of the token after it. */
record Match<T>(T value, int end) {}
