// A cartridge's first 4 KB, and the way into C++. The console runs what follows the header from the RSP's memory.
// This is for an emulator only: it does not set the RAM up, and does not have the checksum that a console demands.
#define PERIPHERAL_INTERFACE 0xA4600000
#define DMA_RAM_ADDRESS 0x00
#define DMA_CARTRIDGE_ADDRESS 0x04
#define DMA_LENGTH_TO_RAM 0x0C
#define DMA_STATUS 0x10
#define DMA_BUSY 3

#define USE_FPU_WITH_32_DOUBLES 0x24000000
#define FLUSH_DENORMALS 0x01000000 // as libdragon does

    .section .boot, "ax"
    .word 0x80371240 // the speed of the cartridge's bus, from which an emulator tells the byte order
    .org 0x20
    .ascii "Amble               "
    .org 0x3E
    .ascii "E" // North America
    .org 0x40

    li $t0, PERIPHERAL_INTERFACE
    la $t1, program_in_ram
    sw $t1, DMA_RAM_ADDRESS($t0)
    la $t1, program_in_cartridge
    sw $t1, DMA_CARTRIDGE_ADDRESS($t0)
    la $t1, program_bytes - 1
    sw $t1, DMA_LENGTH_TO_RAM($t0)
1:  lw $t1, DMA_STATUS($t0)
    andi $t1, DMA_BUSY
    bnez $t1, 1b

    li $t0, USE_FPU_WITH_32_DOUBLES
    mtc0 $t0, $12
    li $t0, FLUSH_DENORMALS
    ctc1 $t0, $31
    la $sp, stack_top
    la $t0, start
    jr $t0

    .section .rodata
    .globl baked_sample, baked_sample_end
    .balign 4
baked_sample:
    .incbin "stored/baked_1/big.world"
baked_sample_end:
