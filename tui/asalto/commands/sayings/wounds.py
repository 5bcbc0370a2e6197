"""Blows, and care for the hurt."""

from asalto.commands.grammar.sentences import Sentences
from asalto.commands.sayings.common import COMMON

SAYINGS = {
    "hit": Sentences(
        """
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
        """,
        COMMON,
    ),
    "heal": Sentences(
        """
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
        """,
        COMMON,
    ),
    "harm": Sentences(
        """
        <takes> = (take[s]|took|suffer[s]|recibe[n]|sufre[n]) [<the>]
        => {who} light {options}
        {who} <takes> (light (harm|damage|wound)|(daño|herida) leve) [{options}]
        => {who} heavy {options}
        {who} <takes> (heavy (harm|damage|wound)|(daño|herida) grave) [{options}]
        """,
        COMMON,
    ),
    "stun": Sentences(
        """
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
        """,
        COMMON,
    ),
    "aid": Sentences(
        """
        <verb> = (bandage[s]|treat[s]|patch[es] up|tend[s] to|venda[r]|atiende|atender|auxilia|socorre[r])
        <aid> = [<its>] (first aid|first-aid|1st aid|fa|[primeros] auxilios|pa|p aux) [roll|check]
        <does> = (do[es]|give[s]|use[s]|roll[s]|tries|attempts|performs|applies|hace[r]|da|usa|aplica|tira|intenta)
        <medicine> = (medicine [roll|check] on|medicina (<a>|sobre))
        <self> = (himself|herself|themselves|a sí mism(o|a))
        => {who} [by {doer}] {options}
        [{doer}] [le] [<does>] (<aid> (<to>|en)|<medicine>) {who} [<by> {doer}] [{options}|<means>]
        [{doer}] [le] (<verb> [<its> herida[s] <a>|<a>]|<aid>) {who} ['s wound[s]] [<by> {doer}] [{options}|<means>]
        {doer} (give[s] {who} <aid>|patch[es] {who} up|aids {who}|usa medicina con {who}|(heals|cura <a>) {who})
        {doer} <tries> (stabili(s|z)e|estabilizar <a>|<verb> [<a>]) {who}
        <aid> [<from>|<by>] {doer} (<to>|en) {who} | <a> {who} (lo|la|le) <verb> {doer}
        {who} ((gets|receives|recibe) <aid> (<from>|<by>)|<is> (bandaged|treated|patched up) by) {doer}
        => {who} by {who}
        {who} ((<verb>|[<does>] <aid> [on]) <self>|se (venda|hace <aid>))
        """,
        COMMON,
    ),
    "stabilise": Sentences(
        """
        => {who}
        {who} ([<be>] (stable|stabili(s|z)ed|estable[s]|estabilizad(o|a)[s])|stabili(s|z)es|se estabiliza)
        [{doer}] [han conseguido|consigue[n]] (stabili(s|z)e[s]|estabiliz(a|ar|o|an|amos)) [<a>] {who}
        """,
        COMMON,
    ),
    "rest": Sentences(
        """
        <verb> = (sleep|dormir)
        <rests> = (rest[s]|sleep[s]|slept|(takes|has) a (rest|nap)|go[es] to (sleep|bed)|[<is>] on bed rest|camp[s]
            | descansa[n]|duerme[n]|reposa[n]|acampan|se va[n] a (dormir|la cama)|(guarda[n]|[<está>] en) reposo
            | <be> (resting|descansando))
        <we-rest> = (<they> <rests>|descansa(n|mos)|duermen|dormimos|acampa(n|mos))
        <night> = (all night|[for|through] the night|overnight|toda la noche|por la noche)
        => {party} {options}
        ({who} <rests>|<we-rest> [{who}]|let {who} (rest|sleep)|bed rest for {who}) [{options}|<where>]
        => {party} until (dawn|amanecer)
        ({who} <rests>|<we-rest>|rest|<verb>|descansar) <night>
        => {args}
        <verb> {args}
        """,
        COMMON,
    ),
    "hospital": Sentences(
        """
        <verb> = (hospitali(s|z)e|hospitaliza[r]|ingresa[r|n]|interna[r|n])
        <there> = (to [the] hospital|al hospital)
        => {who}
        <verb> [<a>] {who} [en el hospital] | (send|take|lleva[r|n]|manda[r|n]) [<a>] {who} <there>
        {who} ([goes|va[n]|ingresa|[<is>] (taken|sent)] <there>|[<be>] hospitali(sed|zed|zado|zada))
        {who} ([<is>] in [the]|[<está>] [ingresad(o|a)] en el) hospital
        """,
        COMMON,
    ),
    "surgery": Sentences(
        """
        => {who} by {doer} {options}
        {doer} (operates on|(performs|does) surgery on|opera <a>) {who} [{options}]
        """,
        COMMON,
    ),
}
