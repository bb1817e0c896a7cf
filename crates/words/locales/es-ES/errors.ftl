error-not-saved = No se guardó: no puedo acceder a mi base de datos. Mientras tanto los relojes están parados, así que prueba de nuevo en un momento.
error-unreadable = No puedo leer lo que guardé para esto. Si es una partida, la moderación puede quitarla con `/admin end`.
error-went-wrong = Algo falló por mi parte. Mira `/board` y prueba de nuevo.
error-outdated = Eso ya no funciona. En `/help` verás lo que sí.
