from asalto.text.events import public_of_pcs, secret

TEXTS = {
    "disease.exposed": secret("{who} is exposed to a disease: {agent}", "{who} se expone a una enfermedad: {agent}"),
    "disease.waits": secret("{who} will show symptoms in {time:duration}", "{who} tendrá síntomas dentro de {time:duration}"),
    "disease.shows": public_of_pcs("{who} falls ill", "{who} enferma"),
    "disease.worsens": public_of_pcs("{who}'s illness worsens (stage {stage})", "La enfermedad de {who} se agrava (fase {stage})"),
    "disease.penalty": public_of_pcs("{who} is at −{points} to {stat:term}", "{who} tiene −{points} a {stat:term}"),
    "disease.over": public_of_pcs("{who} is over the worst of the illness", "{who} ha pasado lo peor de la enfermedad"),
    "relieved": public_of_pcs("{who}'s symptoms are eased for {time:duration}", "A {who} se le alivian los síntomas durante {time:duration}"),
    "relief.over": public_of_pcs("The relief of {who}'s symptoms wears off", "{who} vuelve a tener síntomas"),
    "stopped.disease": ("is cured of the disease", "se cura de la enfermedad"),
    "kind.disease": ("a POT or a known disease", "una POT ni una enfermedad conocida"),
    "relieve.not-ill": ("{who} has no disease to relieve. A poison must be neutralised, with `stop`.", "{who} no tiene ninguna enfermedad que aliviar. Un veneno se neutraliza con `cesar`."),
    "next.symptoms": ("falls ill: {agent}", "enferma: {agent}"),
    "next.disease": ("worsens or mends: {agent}, stage {stage}", "empeora o mejora: {agent}, fase {stage}"),
    "next.symptoms-return": ("has symptoms again", "vuelve a tener síntomas"),
    "term.infected": ("infected", "contagio"),
    "term.sick": ("sick", "enfermedad"),
    "term.relieve": ("relieved", "alivio"),
    "cause.disease": (" from disease", " por la enfermedad"),
    "arg.preset.disease": ("POT|DISEASE", "POT|ENFERMEDAD"),
    "about.stop.disease": ("a cure", "una cura"),
}
