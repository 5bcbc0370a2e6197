"""A package for each thing that Asalto does. `asalto.manifests` lists them."""
