/* The bare ROM: 4 KB of boot code, and then the program, which that copies to the first of the console's 4 MB. */
ENTRY(start)

SECTIONS {
    .boot 0xA4000000 : AT(0) { KEEP(*(.boot)) }
    .program 0x80000400 : AT(0x1000) {
        *(.text .text.* .rodata .rodata.* .data .data.*)
        . = ALIGN(16);
    }
    .bss : {
        zeros_begin = .;
        *(.bss .bss.* COMMON)
        . = ALIGN(16);
        heap_begin = .;
    }
    .constructors : { KEEP(*(.init_array .ctors)) }
    /DISCARD/ : { *(.MIPS.abiflags .reginfo .eh_frame) }
}

ASSERT(SIZEOF(.constructors) == 0, "nothing here runs the constructors of globals")

program_in_ram = ADDR(.program) - 0x80000000;
program_in_cartridge = 0x10000000 + LOADADDR(.program);
program_bytes = SIZEOF(.program);
heap_end = 0x80400000 - 512K;
stack_top = 0x80400000 - 64; /* a function may keep its arguments above its frame */
