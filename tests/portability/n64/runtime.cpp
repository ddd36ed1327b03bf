// The little of a C and a C++ library that the long run calls. Debian's for MIPS need Linux, and have another ABI.
#include <cstdarg>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <new>
#include <vector>

extern "C" char heap_begin[], heap_end[]; // from rom.ld

namespace {

/// Through the IS-Viewer, a debugging cartridge that emulators mimic. Its memory takes whole words only.
void show(const char* format, va_list arguments) {
    constexpr std::uintptr_t length_register = 0xB3FF0014, buffer = 0xB3FF0020;
    std::uint32_t words[64] = {};
    const int length = std::vsnprintf(reinterpret_cast<char*>(words), sizeof words, format, arguments);
    for (int i = 0; 4 * i < length; ++i) reinterpret_cast<volatile std::uint32_t*>(buffer)[i] = words[i];
    *reinterpret_cast<volatile std::uint32_t*>(length_register) = length;
}

/// Nothing is ever freed: the whole run fits the console's memory as it is.
void* take_memory(std::size_t bytes, std::size_t alignment) {
    static char* next = heap_begin;
    char* const place = next + -reinterpret_cast<std::uintptr_t>(next) % alignment;
    if (bytes > static_cast<std::size_t>(heap_end - place)) {
        std::printf("out of memory\n");
        std::abort();
    }
    next = place + bytes;
    return place;
}

/// A word at a time where it can, since the long run does much of this.
using AnyWord [[gnu::may_alias]] = std::uint32_t;
bool are_whole_words(const void* to, const void* from, std::size_t bytes) {
    return (reinterpret_cast<std::uintptr_t>(to) | reinterpret_cast<std::uintptr_t>(from) | bytes) % sizeof(AnyWord) ==
           0;
}

} // namespace

extern "C" {

FILE* stderr;

/// An emulator cannot be told to stop, so this line tells the script to stop it.
void abort() noexcept {
    std::printf("the end\n");
    for (;;) asm volatile("");
}

void* malloc(std::size_t bytes) noexcept {
    return take_memory(bytes, alignof(std::max_align_t));
}
void free(void* /*place*/) noexcept {}

void* memmove(void* to, const void* from, std::size_t bytes) noexcept {
    for (std::size_t i = 0; i < bytes; ++i) {
        const std::size_t at = to < from ? i : bytes - 1 - i;
        static_cast<char*>(to)[at] = static_cast<const char*>(from)[at];
    }
    return to;
}

void* memcpy(void* to, const void* from, std::size_t bytes) noexcept {
    if (!are_whole_words(to, from, bytes)) return memmove(to, from, bytes);
    for (std::size_t i = 0; i < bytes / sizeof(AnyWord); ++i)
        static_cast<AnyWord*>(to)[i] = static_cast<const AnyWord*>(from)[i];
    return to;
}

void* memset(void* to, int value, std::size_t bytes) noexcept {
    if (value == 0 && are_whole_words(to, nullptr, bytes))
        for (std::size_t i = 0; i < bytes / sizeof(AnyWord); ++i) static_cast<AnyWord*>(to)[i] = 0;
    else
        for (std::size_t i = 0; i < bytes; ++i) static_cast<char*>(to)[i] = static_cast<char>(value);
    return to;
}

int memcmp(const void* a, const void* b, std::size_t bytes) noexcept {
    int difference = 0;
    for (std::size_t i = 0; i < bytes && difference == 0; ++i)
        difference = static_cast<const unsigned char*>(a)[i] - static_cast<const unsigned char*>(b)[i];
    return difference;
}

std::size_t strlen(const char* text) noexcept {
    std::size_t length = 0;
    while (text[length] != '\0') ++length;
    return length;
}

int strcmp(const char* a, const char* b) noexcept {
    return memcmp(a, b, strlen(a) + 1);
}

/// Knows `%s`, and whole numbers that are not negative, with zeros before them. It stops at anything else, and returns
/// the length that it wrote.
int vsnprintf(char* text, std::size_t capacity, const char* format, va_list arguments) noexcept {
    std::size_t length = 0;
    const auto add = [&](char letter) {
        if (length + 1 < capacity) text[length++] = letter;
    };
    for (; *format != '\0'; ++format) {
        if (*format != '%') {
            add(*format);
            continue;
        }
        int width = 1;
        while (*++format == 'l' || (*format >= '0' && *format <= '9')) width = *format == 'l' ? width : *format - '0';
        if (*format == 's') {
            for (const char* letter = va_arg(arguments, const char*); *letter != '\0'; ++letter) add(*letter);
            continue;
        }
        if (*format != 'd' && *format != 'u' && *format != 'x') break;
        const unsigned base = *format == 'x' ? 16 : 10;
        char digits[10];
        int count = 0;
        for (unsigned number = va_arg(arguments, unsigned); number != 0 || count < width; number /= base)
            digits[count++] = "0123456789abcdef"[number % base];
        while (count > 0) add(digits[--count]);
    }
    text[length] = '\0';
    return static_cast<int>(length);
}

int snprintf(char* text, std::size_t capacity, const char* format, ...) noexcept {
    va_list arguments;
    va_start(arguments, format);
    const int length = vsnprintf(text, capacity, format, arguments);
    va_end(arguments);
    return length;
}

int printf(const char* format, ...) {
    va_list arguments;
    va_start(arguments, format);
    show(format, arguments);
    va_end(arguments);
    return 0;
}

int fprintf(FILE* /*file*/, const char* format, ...) {
    va_list arguments;
    va_start(arguments, format);
    show(format, arguments);
    va_end(arguments);
    return 0;
}

// What the compiler calls.

int __ctzdi2(std::uint64_t bits) {
    int zeros = 0;
    while ((bits >> zeros & 1) == 0) ++zeros;
    return zeros;
}

int __cxa_guard_acquire(const char* guard) {
    return *guard == 0;
}
void __cxa_guard_release(char* guard) {
    *guard = 1;
}
}

void* operator new(std::size_t bytes) {
    return malloc(bytes);
}
void* operator new(std::size_t bytes, std::align_val_t alignment) {
    return take_memory(bytes, static_cast<std::size_t>(alignment));
}
void operator delete(void* /*place*/) noexcept {}
void operator delete(void* /*place*/, std::size_t /*bytes*/) noexcept {}
void operator delete(void* /*place*/, std::size_t /*bytes*/, std::align_val_t /*alignment*/) noexcept {}

void std::__throw_length_error(const char* /*what*/) {
    abort();
}
