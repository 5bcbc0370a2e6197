"""`hit`, `heal` and `stun`."""

from asalto.core.commands.counters import COUNTER
from asalto.core.commands.previews import DamagePreview
from asalto.core.commands.sentences import sentences
from asalto.core.incapacity import stun
from asalto.features.wounds import rules
from asalto.language.handlers import each, once
from asalto.language.slots.amounts import DICE, POINTS
from asalto.language.slots.durations import Turns
from asalto.language.slots.names import WHO
from asalto.language.syntax import Verb, flag, keyword, may, needs

_AMOUNT = needs("dice", DICE)
_BLOW = (
    flag(
        "pierce perforante perfora perforar piercing ignoring-armour ignoring-armor ignore-armour ignore-armor "
        "ignores-armour ignores-armor through-armour through-armor no-armour no-armor "
        "sin-armadura ignorando-armadura ignora-armadura"
    ),
    flag("fire fuego"),
    flag("nonlethal no-letal"),
    may("absorb", POINTS, "absorb absorber absorbe"),
)


VERBS = (
    Verb(
        keyword("hit daño golpe herir damage"), "wounds", once(rules.hit), (WHO, _AMOUNT, *_BLOW), "P1",
        preview=DamagePreview(),
        about=("Deal damage; armour and the wound follow", "Inflige daño, con su armadura y su herida"),
        example=("hit Bruno 1d6+2", "daño Bruno 1d6+2"),
        begins="dying bleeding major-wound seriously-wounded down",
        says=sentences("""
        <verb> = (dmg|dam|hurt|wound|injure|daña[r]|hiere)
        <damage> = [<points>] [of|de] (damage|dmg|daño[s])
        <blow> = {dice} [{options}] [<damage>|<hp>|<points>|hit] [{options}]
        <damaging> = {dice} [{options}] <damage> [{options}]
        <source> = (<from>|<by>) {doer} | <where> | <means> | <with> [<its>] {weapon}
        <hits> = (hit[s]|hurts|wounds|damages|strikes|attacks|stabs|slashes|shoots|bites|claws|punches|kicks|golpea
            | pega|hiere|daña|ataca|apuñala|dispara|muerde)
        <deals> = (deal[s|t]|do[es]|did|inflict[s]|hace[n|r]|hizo|hazle|mete[n|le]|inflige|causa|pega[n]|quita[n])
        <lower> = (remove|subtract|deduct|take|knock|lower|reduce|quita[r|le]|resta[r|le]|baja[r|le])
        => {who} {dice} {options}
        {who} <just> (take[s|n]|took|suffer[s|ed]|lose[s]|lost|cops|bleeds for) [a|another] <blow> [<source>]
        {who} <se> (pierde[n]|perdi(ó|do)|sufre[n]|encaja|se (lleva|come)[n]) [otros] <blow> [<source>]
        {who} (get[s]|got|receive[s|d]|recibe[n]|recibi(ó|do)|se hace) {dice} [<points>] [<source>]
        {who} [get[s]|got|receive[s|d]|recibe[n]|recibi(ó|do)|se hace] <damaging> [<source>]
        {who} [<be>] (hit|hurt|wounded|shot|stabbed|herid(o|a)) [<by> {doer}] [for|por] <blow> [<source>]
        {doer} [le] <hits> [<a>] {who} (for|por) <blow> [<with> [<its>] {weapon}]
        [{doer}] [le|les] <deals> (<blow> <to> {who}|[<a>] {who} <damaging>)
        <a> {who} [le|les] <deals> <blow>
        (<verb>|hit|damage|daño|golpe|herir) ([<to>] {who} [for|by|de|por] <blow>|<blow> [<to>] {who})
        <damaging> [<to>] {who}
        <lower> ({dice} [<hp>|<points>] (<a>|off [of]) {who}|{dice} <hp> <from> {who})
        <lower> [<a>] {who} (['s] <hp> by {dice}|{dice} <hp>)
        => {who} {rolled}
        {rolled} (to|a|al) {who}
        => {who} {minus} {options}
        ({who} ['s]; {minus} [<hp>|<damage>]) [{options}] | {who} ['s] <hp> {minus}
        => {args}
        <verb> {args}
        """),
    ),
    Verb(
        keyword("heal curar sanar"), "wounds", once(rules.heal),
        (WHO, _AMOUNT, flag("full del-todo", "dice", None), may("counter", COUNTER)), "P9",
        about=("Give back hit points, Endurance or a counter", "Devuelve puntos de vida, Resistencia o un contador"),
        example=("heal Bruno 1d3", "curar Bruno 1d3"),
        says=sentences("""
        <verb> = (cure|cura|cúrale|sana|curación)
        <amount> = {dice} [<hp>|<points>|[<points> of|de] (damage|daño)|[<points>] [of|de] {counter}]
        <named> = {dice} (<hp>|[<points>] [of|de] {counter})
        <regains> = (heal[s|ed]|regain[s|ed]|recover[s|ed]|recupera[n]|recobra|se (cura|sana|recupera)[n])
        <fully> = (fully|completely|[back] to (full|max)|all the way|del todo|por completo|completamente|a tope
            | al máximo)
        => {who} {dice} {counter}
        {who} <just> (<regains>|<is> healed [for|by]) <amount> [back] [<by> {doer}|<where>]
        {who} <just> ((gain[s|ed]|gana[n]) <named>|(get[s]|got) (back; <amount>))
        [{doer}] [le] (<verb>|heal[s]|curar|sanar) ([<a>] {who} [for|by] <amount>|<amount> [<to>] {who})
        [{doer}] (give[s]|restore[s]|[le] devuelve|devuélvele|devolver) ([<a>] {who}; <named>) [back]
        (<give>|add|restore|suma[r]|súmale|añade|añadir|sube|súbele|devuelve|restaura) <named> [back] [<to>] {who}
        (<give>|súmale|súbele) [<a>] {who} <named>
        => {who} {dice} (mp|pm)
        {who} (<regains>|gain[s]|gana) {dice} [<points>] [of|de] (magic|magia)
        => {who} {plus} {counter}
        ({who}; {plus} [<hp>|[de] {counter}]) | {who} ['s] (<hp>|{counter}) {plus}
        => {who} full {counter}
        (<verb>|heal|restore|curar|restaura[r]) ([<a>] {who} ['s {counter}]; <fully>) | full[y] heal {who}
        {who} (<regains> (<fully>|all [<its>] <hp>|tod(a|os) <its> <hp>)|<is> fully healed
            | [<is>] back to (full|max) [<hp>])
        {who} [is] [at|to] full <hp>
        => {args}
        <verb> {args}
        """),
    ),
    Verb(
        keyword("stun aturdir"), "wounds", each(stun), (WHO, needs("turns", Turns())), "E8",
        about=("Stop someone acting for some turns", "Impide actuar a alguien durante unos turnos"),
        example=("stun Bruno 3", "aturdir Bruno 3"),
        says=sentences("""
        <verb> = (daze|aturde|atonta[r])
        <stunned> = (stunned|dazed|aturdid(o|a)[s]|atontad(o|a)[s])
        <turns> = [for|durante|por] ({span}|{dice})
        => {who} {span} {dice}
        {who} [<be>] <stunned> [<by> {doer}] <turns>
        ([{doer}] (<verb>|stun[s]|aturdir|deja[n] <stunned>)|<stunned>|aturdimiento) [<to>] {who} <turns>
        => {who} {number}
        {who} (lose[s]|miss[es]|pierde[n]) {number} (turns|rounds|turnos|asaltos|rondas)
        => {who} 1
        {who} (lose[s]|miss[es]|pierde[n]) (a|one|un|una) (turn|round|turno|asalto|ronda)
        """),
    ),
)  # fmt: skip
ALSO = {"stop": sentences("""
    => {who} stunned
    (unstun|desaturdir [<a>]) {who}
    """)}  # fmt: skip
