// Takes one line of a script apart, in place. Each call moves `rest` past what it returns.
#pragma once

// The next word, or "" at the end of the line or at a comment, which any # starts.
char *take_word(char **rest);

// All that is left, less outer spaces. Text and file names may hold a #, so here a comment's #
// stands alone between spaces. Double quotes around the phrase protect even that.
char *take_phrase(char **rest);
