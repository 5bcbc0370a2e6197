
TEXTS = {
    "term.mp": ("MP", "PM"),
    "setting.mp-regain": ("how long a magic point takes to come back, or off (C3)", "cuánto se tarda en recuperar un punto de magia, o `no` (C3)"),
}
