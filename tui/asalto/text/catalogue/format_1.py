"""Events that nothing logs any longer, and that the logs of format 1 campaigns hold."""

from asalto.text.events import Mark, public_of_pcs

TEXTS: dict[str, tuple[str, str]] = {
    "will.spent": public_of_pcs("{who} spends {points} Will ({before} → {will})", "{who} gasta {points} de Voluntad ({before} → {will})"),
    "will.lost": public_of_pcs("{who} loses {points} Will ({before} → {will})", "{who} pierde {points} de Voluntad ({before} → {will})"),
    "will.regained": public_of_pcs("{who} regains {points} Will ({before} → {will})", "{who} recupera {points} de Voluntad ({before} → {will})"),
    "will.gone": public_of_pcs("{who} has no Will left", "{who} se queda sin Voluntad", Mark.NOTABLE),
}
