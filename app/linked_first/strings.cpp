// The linker keeps the first copy of a template's code. That of `std::string` would come from a
// file that is optimized for size, and slow down every layer. This file is linked before those.
#include <string>

template class std::basic_string<char>;
