### Problemas que solo causa el sistema de una computadora de escritorio.

cause-reserved-name = Windows no permite que un archivo se llame así
cause-other-app-chosen = Windows está configurado para abrir los archivos .sb con otra aplicación. Haz clic derecho en uno, elige «Abrir con» y luego sbrun
studio-no-driver = El estudio no puede dibujar su ventana, porque el controlador gráfico de esta computadora no tiene OpenGL 2. Pide un controlador más nuevo, o usa el estudio en un navegador. Los programas siguen funcionando con doble clic. ({ $error })
