"""Imports that cannot be read without a guess."""

TEXTS = {
    "import.whose": (
        "Line {line}: the stats from here on may belong to “{first}” or to “{second}”. If that is another character, write “Name: {second}”; if not, delete those words.",
        "Línea {line}: los valores que siguen pueden ser de «{first}» o de «{second}». Si es otro personaje, escribe «Nombre: {second}»; si no, borra esas palabras.",
    ),
}
