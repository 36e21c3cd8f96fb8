#pragma once

// Gives the heap's free pages back to the system, where the C library can.
void heap_trim(void);
