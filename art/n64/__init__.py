"""The models and textures of examples/n64, with few enough triangles for the console."""
