// How each program meets what is already drawn: depth, culling and blending.
#pragma once

// Takes a Shader, or any other program but bloom.
void states_apply(int program);
