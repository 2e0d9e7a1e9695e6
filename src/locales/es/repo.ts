import { repo as english } from "../en/repo.ts";

export const repo: Record<keyof typeof english, string> = {
  "option.repo": "Repositorio git en el que trabajar, como https://github.com/lab/code@main",
  "fact.repo": "Repositorio",
  "fact.commit": "Commit",
  "repo.invalid":
    "`repo` no es la dirección de un repositorio. Escribe la dirección completa y, si quieres, una rama, etiqueta o commit después de `@`. Ejemplo: `https://github.com/lab/code@main`",
  "repo.hasLogin":
    "`repo` lleva un usuario o una contraseña antes del servidor; no los usé ni los guardé. Escribe solo la dirección, como `https://github.com/lab/code@main`, y guarda el token con `/gpu secret`, con el nombre del servidor.",
  "repo.isPage":
    "`repo` es un enlace a una página dentro de un repositorio. Indica el repositorio mismo, como `https://github.com/lab/code@main`, y nombra el archivo en `command`.",
  "repo.badRef":
    "Lo que sigue a `@` en `repo` no puede ser una rama, una etiqueta ni un commit. Escríbelo como `@main`, `@v1.2` o `@3f2a9c1`, u omítelo para usar la rama principal.",
  "repo.again": "Al repetirla se descarga el código más reciente. Para este mismo commit, usa `repo:{pinned}`.",
  "repo.yaml":
    "Clona el commit de la ejecución o, si aún no tiene, lo que indica `repo`. Para un repositorio privado, pon un token en la clave `password` de un Secret llamado `{secret}`.",
  "failedStep.clone": "Falló: no se pudo clonar el repositorio, así que tu programa no llegó a ejecutarse.",
  "failedStep.install": "Falló: no se pudieron instalar sus paquetes, así que tu programa no llegó a ejecutarse.",
  "failedStep.start": "Falló: cloné el repositorio, pero no supe qué ejecutar.",
  "clone.denied": "En `{host}` no existe ese repositorio, o es privado.",
  "cloneFix.denied":
    "Revisa la dirección y, si es privado, guarda con `/gpu secret` un token que pueda leerlo, con el nombre `{host}`.",
  "clone.useHttps":
    "Revisa la dirección y, si es privado, empiézala con `https://`, porque no envío contraseñas sin cifrar por internet.",
  "clone.refused": "En `{host}` no existe ese repositorio, o tu token guardado no puede leerlo.",
  "cloneFix.refused":
    "Revisa la dirección o guarda un token nuevo con `/gpu secret`, como `usuario:token` si el servidor también pide tu usuario.",
  "clone.no-ref": "El repositorio no tiene ninguna rama, etiqueta ni commit `{ref}`.",
  "cloneFix.no-ref": "Súbelo con push o corrígelo en `repo`, sin ninguna carpeta detrás.",
  "clone.commitGone": "El repositorio ya no tiene el commit `{commit}`, con el que empezó esta ejecución.",
  "cloneFix.commitGone":
    "Repítela para usar el código más reciente, y no fuerces un push sobre un commit que una ejecución aún usa.",
  "clone.unreachable": "El nodo no pudo conectarse a `{host}`, o la descarga tardó demasiado.",
  "cloneFix.unreachable":
    "Revisa el nombre del servidor y vuelve a intentarlo, o pregunta al equipo docente si el clúster puede conectarse a él y confía en su certificado.",
  "clone.submodule": "No se pudo descargar uno de sus submódulos, y tu token solo se envía a `{host}`.",
  "cloneFix.submodule":
    "Sube el commit del submódulo y dale en `.gitmodules` una dirección https pública o del mismo servidor.",
  "clone.other": "git se detuvo con un error.",
  "cloneFix.other": "Lee sus últimas líneas en el log y comprueba que `git clone` funciona con la misma dirección.",
  "clone.setGitImage":
    "Esta imagen clona los repositorios: permite que los nodos la descarguen o indica en `gitImage` una copia a su alcance.",
  "install.no-index": "pip no pudo conectarse a su índice de paquetes.",
  "installFix.no-index":
    "Usa una imagen que ya tenga los paquetes, o pide un espejo al equipo docente e indícalo con `env:PIP_INDEX_URL=…`.",
  "install.no-package": "pip no encontró ningún paquete `{requirement}` para el Python de esta imagen.",
  "installFix.no-package": "Corrige su nombre o versión, o quítalo si solo lo necesita tu computadora.",
  "install.conflict": "Algunos paquetes necesitan versiones incompatibles entre sí.",
  "installFix.conflict": "Relaja la versión de uno de los que nombra el log.",
  "install.bad-line": "La lista de paquetes tiene una línea que pip no entiende, o una ruta que aquí no existe.",
  "installFix.bad-line":
    "Guárdala como UTF-8 con entradas como `numpy==2.1.0`, tal como las escribe `pip list --format=freeze`.",
  "install.no-git": "Un paquete viene de un repositorio git, y esta imagen no tiene git.",
  "installFix.no-git": "Indica en su lugar la dirección de su archivo zip, o usa una imagen con git.",
  "install.no-build": "Hubo que compilar un paquete desde su código fuente, y la compilación falló.",
  "installFix.no-build":
    "Elige una versión ya compilada, usa una imagen `devel` o ejecuta `pip install -r` en `command` con las opciones que necesite.",
  "install.other": "La instalación se detuvo con un error.",
  "installFix.other": "Corrige lo que indican las últimas líneas del log, o ejecuta tú `pip install -r` en `command`.",
  "start.planned": "No tiene `command`, así que iniciaré el primero de {files} que haya en el repositorio.",
  "start.none": "Su carpeta principal no tiene ninguno de estos: {files}.",
  "start.none.fix": "Indica un `command`, como `python src/train.py` o la ruta de un notebook.",
  "notebook.invalid":
    "`{name}` no es un notebook que pueda leer. Guárdalo de nuevo desde Jupyter o Colab, como .ipynb.",
};
