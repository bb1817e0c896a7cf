settings-title = **Tus ajustes**
settings-alerts-ping = Avisos: una mención en el canal
settings-alerts-dm = Avisos: un MD, o una mención si tienes los MD cerrados
settings-alerts-none = Avisos: ninguno
settings-language = Idioma: { $language }
settings-language-auto = Idioma: el de tu Discord
settings-zone = Zona horaria: `{ $zone }`
settings-zone-none = Zona horaria: sin definir
settings-quiet-none = Horas de silencio: ninguna
settings-quiet =
    Horas de silencio: de { $start } a { $end } en `{ $zone }`
    -# En partidas nuevas de 1 hora por turno o más, los avisos esperan a que terminen, y los relojes de 1 y 8 horas se paran.
settings-challenges-nobody = Desafíos: de nadie
settings-challenges-anyone = Desafíos: de cualquiera
settings-challenges-blocked = Desafíos: de cualquiera menos { $blocked }
settings-strangers-blocked = Rivales de otros servidores que bloqueaste: { $count }. Para desbloquear a alguien, vuelve a pulsar **Bloquear rival** en esa partida.
settings-footer = -# Para cambiar uno, añade su opción, como en `/settings alerts`.

settings-zone-choice = { $zone } (ahora { $time })
settings-quiet-incomplete = Las horas de silencio necesitan `quiet_from`, `quiet_until` y `timezone`. No cambié nada.
settings-unknown-zone = No conozco esa zona horaria. En la lista que aparece al escribir, elige una que muestre tu hora. No cambié nada.
settings-unsure-zone = ¿Querías decir { $zones }? Elige tu zona horaria en la lista que aparece al escribir. No cambié nada.
settings-quiet-too-long = Son { $hours } horas de silencio, y el máximo es { $most }. Usa el formato de 24 horas, donde las 11 de la noche son las 23. No cambié nada.

forget-confirm = Con esto te rindes en tus partidas en curso, sales de los torneos, se borran tu nombre, ajustes, historial y puntuaciones en todos los servidores, y quedas en el anonimato en las partidas pasadas de tus rivales. No se puede deshacer.
forget-done = Hecho. Ya te olvidé.
