// How each program meets what is already drawn: depth, culling and blending.
#pragma once

// Takes a Shader, PROGRAM_DEPTH or PROGRAM_OVERLAY.
void states_apply(int program);
