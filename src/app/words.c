#include "app/words.h"

#include <glib.h>
#include <stdbool.h>
#include <string.h>

#define BLANKS " \t"

static char *skip_blanks(char *text)
{
    return text + strspn(text, BLANKS);
}

char *take_word(char **rest)
{
    char *word = skip_blanks(*rest);
    char *end = word + strcspn(word, BLANKS "#");
    *rest = *end && *end != '#' ? end + 1 : end;
    *end = '\0';
    return word;
}

static bool is_edge(char character)
{
    return character == '\0' || character == ' ' || character == '\t';
}

static char *find_comment(char *phrase)
{
    char *at = phrase;
    while (*at && !(*at == '#' && (at == phrase || is_edge(at[-1])) && is_edge(at[1])))
        at++;
    return at;
}

// NULL unless the whole phrase is in quotes.
static char *find_closing_quote(char *phrase)
{
    char *quote = *phrase == '"' ? strchr(phrase + 1, '"') : NULL;
    if (!quote)
        return NULL;
    char after = *skip_blanks(quote + 1);
    return after == '\0' || after == '#' ? quote : NULL;
}

char *take_phrase(char **rest)
{
    char *phrase = skip_blanks(*rest);
    char *quote = find_closing_quote(phrase);
    *rest = quote ? quote : find_comment(phrase);
    **rest = '\0';
    return quote ? phrase + 1 : g_strchomp(phrase);
}
