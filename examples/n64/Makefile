# Makes islet.z64. It needs Python 3, and libdragon's preview branch and Tiny3D installed in N64_INST.
ifeq ($(wildcard $(N64_INST)/include/t3d.mk),)
$(error set N64_INST to a folder in which libdragon and Tiny3D are installed; there is no $(N64_INST)/include/t3d.mk)
endif

ROOT = ../..
# The `amble` tool. This builds it first, and keeps the console's compiler and flags out of that.
AMBLE = env -u CC -u CXX -u CFLAGS -u CXXFLAGS -u LDFLAGS $(ROOT)/run
# -Os leaves more memory, and -O2 more time.
AMBLE_OPTIMISE = -O2
LEVEL = $(BUILD_DIR)/art/level.glb

BUILD_DIR = build
include $(N64_INST)/include/n64.mk
include $(N64_INST)/include/t3d.mk

N64_CFLAGS += -std=gnu2x -I$(ROOT)/include

all: islet.z64
islet.z64: N64_ROM_TITLE = "Amble islet"
islet.z64: $(BUILD_DIR)/islet.dfs
$(BUILD_DIR)/islet.elf: $(patsubst %.c,$(BUILD_DIR)/%.o,$(wildcard *.c)) $(BUILD_DIR)/amble.o

# The library, as one file. Its flags come last, to undo libdragon's fast maths.
sources = $(sort $(wildcard $(ROOT)/src/*/*.cpp))
$(BUILD_DIR)/amble.o: $(sources)
	@mkdir -p $(@D)
	@echo "    [CXX] Amble"
	printf '#include "%s"\n' $(abspath $(sources)) > $(BUILD_DIR)/amble.cpp
	$(CXX) -c $(CXXFLAGS) -Wno-error -I$(ROOT)/include $(AMBLE_OPTIMISE) \
	  -DNDEBUG -DAMBLE_ONE_FILE -fno-exceptions -fno-rtti \
	  -fno-fast-math -ffp-contract=off -fno-tree-slp-vectorize -fno-math-errno -DAMBLE_FLOAT_FLAGS_SET \
	  -o $@ $(BUILD_DIR)/amble.cpp

art = $(addprefix $(BUILD_DIR)/art/,level.glb fox.glb backdrop.glb dabs.png ripples.png)
$(art): $(BUILD_DIR)/art/made ;
$(BUILD_DIR)/art/made: $(wildcard $(ROOT)/art/*.py $(ROOT)/art/*/*.py)
	@echo "    [ART]"
	python3 -B $(ROOT)/art/make_n64.py $(@D)
	touch $@

# Tiny3D's importer takes paths in the ROM from a folder of this name.
files = level.world level.t3dm fox.t3dm backdrop.t3dm dabs.sprite ripples.sprite
$(BUILD_DIR)/islet.dfs: $(addprefix filesystem/,$(files))

filesystem/level.world: $(LEVEL) | filesystem
	$(AMBLE) bake $< --out $@ --byte-order big

# Vertices are whole numbers, so a metre is many units: see units.h.
filesystem/level.t3dm: $(LEVEL) | filesystem
	$(T3D_GLTF_TO_3D) $< $@ --base-scale=64 --ignore-materials > /dev/null
filesystem/backdrop.t3dm: $(BUILD_DIR)/art/backdrop.glb | filesystem
	$(T3D_GLTF_TO_3D) $< $@ --base-scale=64 --ignore-materials > /dev/null
filesystem/fox.t3dm: $(BUILD_DIR)/art/fox.glb | filesystem
	$(T3D_GLTF_TO_3D) $< $@ --base-scale=256 --ignore-materials > /dev/null

filesystem/%.sprite: $(BUILD_DIR)/art/%.png | filesystem
	$(N64_MKSPRITE) --format I8 -o $(@D) $<

filesystem:
	mkdir $@

clean:
	rm -rf $(BUILD_DIR) filesystem islet.z64

.PHONY: all clean
.DELETE_ON_ERROR:
-include $(wildcard $(BUILD_DIR)/*.d)
