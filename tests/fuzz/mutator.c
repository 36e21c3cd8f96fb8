// Random bytes mostly break a file's syntax. Half of these mutations keep it, and put an awkward
// number in place of another, which reaches the geometry behind a reader.
#include <glib.h>
#include <stdint.h>
#include <string.h>

size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t most);
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t most, unsigned seed);

static const char *const NUMBERS[] = {
    "0",      "1",    "2",   "3",   "8",    "60",   "90",     "100",    "180",      "200",
    "600",    "720",  "1e3", "1e4", "1e6",  "1e7",  "1e30",   "0.2",    "0.01",     "1e-3",
    "1.1e-6", "1e-9", "-1",  "-90", "-200", "-1e7", "1e-160", "5e-324", "1.000002", "9999999",
};

static gboolean is_in_number(uint8_t byte)
{
    return g_ascii_isdigit(byte) || byte == '.' || byte == '-';
}

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t most, unsigned seed)
{
    if (seed % 2 || size == 0)
        return LLVMFuzzerMutate(data, size, most);
    seed /= 2;
    const char *number = NUMBERS[seed % G_N_ELEMENTS(NUMBERS)];
    size_t length = strlen(number), start = seed / G_N_ELEMENTS(NUMBERS) % size;
    while (start < size && !g_ascii_isdigit(data[start]))
        start++;
    if (start == size || size + length > most)
        return LLVMFuzzerMutate(data, size, most);

    size_t end = start;
    while (start > 0 && is_in_number(data[start - 1]))
        start--;
    while (end < size && (is_in_number(data[end]) || data[end] == 'e'))
        end++;
    memmove(data + start + length, data + end, size - end);
    for (size_t i = 0; i < length; i++)
        data[start + i] = (uint8_t)number[i];
    return start + length + size - end;
}
