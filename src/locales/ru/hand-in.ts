import type { handIn as english } from "../en/hand-in.ts";

export const handIn: Record<keyof typeof english, string> = {
  "handIn.title": "Таблица для сдачи",
  "handIn.titleFor": "Таблица для сдачи: {kernel}",
  "handIn.run": "Запуск {run}",
  "handIn.real": "Реальный GPU",
  "handIn.kernel": "Ядро",
  "handIn.figure": "Показатель",
  "handIn.notes": "Примечания",
  "handIn.time": "Время (мс)",
  "handIn.processTime": "Время* (мс)",
  "handIn.throughput": "Скорость ({unit})",
  "handIn.l2Throughput": "Скорость L2 (GB/s)",
  "handIn.l1": "Промахи L1 (%)",
  "handIn.discrepancy": "расхождение (%)",
  "handIn.missing": "нет",
  "handIn.gaps": "Чего не хватает",
  "handIn.sources": "Откуда взяты значения",
  "handIn.note": "**{where}:** {note}",
  "handIn.formula":
    "Расхождение = (симулятор − реальный GPU) ÷ реальный GPU × 100. Симуляторы и Nsight Compute дают значения для первого вызова ядра. Используйте во всех трёх случаях одни и те же входные данные и моделируйте GPU, похожий на реальный.",

  "handIn.cycles": "Смоделированные такты ÷ частота GPU (core clock), а не время работы симулятора.",
  "handIn.printed": "Без профилировщика ваша программа вывела {line}.",
  "handIn.oneLaunch": "Проверьте, что это время одного вызова, без копирования данных.",
  "handIn.profiledToo": "По замеру Nsight Compute — {ms, number, ::@###} мс.",
  "handIn.profiledTime":
    "Измерено под Nsight Compute с очищенными кешами, поэтому может отличаться от обычного запуска.",
  "handIn.wholeProcess": "Это время всего процесса, включая инициализацию CUDA и копирование данных, а не время ядра.",
  "handIn.sameWork": "Объём работы по данным вашей программы (скорость × время) ÷ смоделированное время.",
  "handIn.simulatedL2": "Обмен данными с кешем L2 в обе стороны, из `L2_BW`.",
  "handIn.profiledL2": "Обмен данными с кешем L2 в обе стороны, измеренный под Nsight Compute.",
  "handIn.simulatedL1": "Промахи ÷ обращения к кешу данных L1 в этом вызове.",
  "handIn.profiledL1": "100 − процент попаданий в L1 по данным Nsight Compute.",
  "handIn.print": "Чтобы использовать свой замер, выведите строку вида {line}.",

  "handIn.noRun": "Запуска нет. Создайте его через `/gpu run` с `profile:True`, затем укажите в `run`.",
  "handIn.not-profiled": "Этот запуск не профилировался. Повторите его с `profile:True`.",
  "handIn.no-profiler":
    "В образе нет Nsight Compute (`ncu`). Повторите запуск в образе, где он есть, например в `devel`-образе CUDA.",
  "handIn.program-failed":
    "Ваша программа завершилась с ошибкой, поэтому её показатели не учитываются. Посмотрите `/gpu logs`, исправьте её и запустите снова.",
  "handIn.results-unreadable":
    "Мне не удалось прочитать результаты Nsight Compute. Повторите запуск, а если не поможет, сообщите администраторам.",
  "handIn.permission": "`profiler-permission`. {cause} Передайте администраторам: {fix}",
  "handIn.countersBusy":
    "Счётчики GPU были заняты другим инструментом. Повторите запуск. Если не поможет, попросите администраторов приостановить сбор метрик профилирования в DCGM.",
  "handIn.profilerError":
    "Nsight Compute сообщил: {error}. Если дело не в вашей программе, покажите это администраторам.",
  "handIn.noLaunch":
    "Nsight Compute не увидел ни одного вызова ядра, поэтому выведенному времени верить не стоит. Проверьте `cudaGetLastError()` после вызова.",
  "handIn.noMetric": "На этом GPU Nsight Compute не выдал такого значения. Сообщите администраторам.",
  "handIn.unprinted": "Не нахожу в выводе вашей программы такого показателя для этого ядра.",
  "handIn.noFile": "Приложите вывод симулятора в {option}.",
  "handIn.otherKernels":
    "В выводе есть другие ядра, но нет завершённого вызова этого. Проверьте, что это вывод той же программы и что она отработала до конца.",
  "handIn.noStatistics":
    "В выводе нет статистики ни одного ядра. Дайте симуляции завершиться в режиме performance и поищите ошибку в последних строках.",
  "handIn.cutShort":
    "На этом ядре симуляция достигла своего лимита. Задайте 0 для `-gpgpu_max_cycle`, `-gpgpu_max_insn` и `-gpgpu_max_cta` или уменьшите входные данные.",
  "handIn.overlapped":
    "Симулятор посчитал этот вызов вместе с другим. Используйте один поток (stream) и ставьте `cudaDeviceSynchronize()` после каждого вызова ядра.",
  "handIn.unknownWork":
    "Ваша программа вывела скорость, но не время, поэтому я не знаю, какой объём работы выполняет ядро.",
  "handIn.noL2":
    "В выводе нет строки `L2_BW`. Используйте GPGPU-Sim версии 4 или выводите в реальном запуске время и скорость.",
  "handIn.noL1":
    "В выводе для этого вызова нет обращений к кешу данных L1. Проверьте `-gpgpu_cache:dl1` и `-gpgpu_gmem_skip_L1D`.",
  "handIn.incomparable": "Время всего процесса нельзя сравнивать со временем смоделированного ядра.",
  "handIn.realIsZero": "Реальное значение равно 0, а процент от нуля посчитать нельзя.",

  "handIn.nothing":
    "Таблицу не из чего составить. Создайте запуск через `/gpu run` с `profile:True` или приложите вывод симулятора.",
  "handIn.wrongOption": "Файл в {option} получен от другого симулятора. Приложите его в {other}.",
  "handIn.notSimulator":
    "Файл в {option} — не вывод симулятора, или у него нет начала: в нём нет строки `clock freqs`. Сохраните весь вывод симулятора через `> output.txt` и приложите этот файл.",
  "handIn.whichKernel": "Таблица составляется для одного ядра, а я вижу {kernels}. Укажите одно из них в `kernel`.",
  "handIn.noSuchKernel": "Не нахожу ядра {kernel}, есть только {kernels}.",
};
