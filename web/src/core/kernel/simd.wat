;; SIMD versions of the network's kernels, which internal/engine/nnue/kernel.go defines.
;; Go emits no SIMD, so they are a module of their own that works on Go's memory.
;; The loops are unrolled because constant offsets cost nothing, unlike pointer steps.
(module
  (import "go" "memory" (memory 1))
  (import "link" "table" (table 3 funcref))
  (elem (i32.const 0) $update $dots $multiply)

  ;; Works on 64 units at a time, which stay in registers while the terms are added.
  (func $update
    (param $sums i32) (param $units i32) (param $before i32) (param $enemy i32) (param $changes i32) (param $head i32)
    (param $terms i32) (param $count i32) (param $width i32) (result i32)
    (local $left i32) (local $term i32) (local $end i32) (local $row i32) (local $rowSize i32)
    (local $sign v128) (local $total v128) (local $floor v128) (local $ceiling v128)
    (local $s0 v128) (local $s1 v128) (local $s2 v128) (local $s3 v128) (local $s4 v128) (local $s5 v128) (local $s6 v128) (local $s7 v128)
    (local.set $ceiling (i16x8.splat (i32.const 181))) ;; HiddenScale
    (local.set $left (i32.shl (local.get $width) (i32.const 1)))
    (local.set $rowSize (i32.shl (local.get $width) (i32.const 2)))
    (local.set $end (i32.add (local.get $terms) (i32.shl (local.get $count) (i32.const 2))))
    (loop $next64
      (local.set $s0 (v128.load offset=0 (local.get $before)))
      (local.set $s1 (v128.load offset=16 (local.get $before)))
      (local.set $s2 (v128.load offset=32 (local.get $before)))
      (local.set $s3 (v128.load offset=48 (local.get $before)))
      (local.set $s4 (v128.load offset=64 (local.get $before)))
      (local.set $s5 (v128.load offset=80 (local.get $before)))
      (local.set $s6 (v128.load offset=96 (local.get $before)))
      (local.set $s7 (v128.load offset=112 (local.get $before)))

      (local.set $term (local.get $terms))
      (loop $nextTerm
        (local.set $row (i32.add (local.get $changes) (i32.mul (i32.load16_u (local.get $term)) (local.get $rowSize))))
        (local.set $sign (v128.load16_splat offset=2 (local.get $term)))
        (local.set $s0 (i16x8.add (local.get $s0) (i16x8.mul (v128.load offset=0 (local.get $row)) (local.get $sign))))
        (local.set $s1 (i16x8.add (local.get $s1) (i16x8.mul (v128.load offset=16 (local.get $row)) (local.get $sign))))
        (local.set $s2 (i16x8.add (local.get $s2) (i16x8.mul (v128.load offset=32 (local.get $row)) (local.get $sign))))
        (local.set $s3 (i16x8.add (local.get $s3) (i16x8.mul (v128.load offset=48 (local.get $row)) (local.get $sign))))
        (local.set $s4 (i16x8.add (local.get $s4) (i16x8.mul (v128.load offset=64 (local.get $row)) (local.get $sign))))
        (local.set $s5 (i16x8.add (local.get $s5) (i16x8.mul (v128.load offset=80 (local.get $row)) (local.get $sign))))
        (local.set $s6 (i16x8.add (local.get $s6) (i16x8.mul (v128.load offset=96 (local.get $row)) (local.get $sign))))
        (local.set $s7 (i16x8.add (local.get $s7) (i16x8.mul (v128.load offset=112 (local.get $row)) (local.get $sign))))
        (br_if $nextTerm (i32.ne (local.tee $term (i32.add (local.get $term) (i32.const 4))) (local.get $end))))

      (v128.store offset=0 (local.get $sums) (local.get $s0))
      (v128.store offset=16 (local.get $sums) (local.get $s1))
      (v128.store offset=32 (local.get $sums) (local.get $s2))
      (v128.store offset=48 (local.get $sums) (local.get $s3))
      (v128.store offset=64 (local.get $sums) (local.get $s4))
      (v128.store offset=80 (local.get $sums) (local.get $s5))
      (v128.store offset=96 (local.get $sums) (local.get $s6))
      (v128.store offset=112 (local.get $sums) (local.get $s7))

      (local.set $s0 (i16x8.min_s (i16x8.max_s (local.get $s0) (local.get $floor)) (local.get $ceiling)))
      (local.set $s1 (i16x8.min_s (i16x8.max_s (local.get $s1) (local.get $floor)) (local.get $ceiling)))
      (local.set $s2 (i16x8.min_s (i16x8.max_s (local.get $s2) (local.get $floor)) (local.get $ceiling)))
      (local.set $s3 (i16x8.min_s (i16x8.max_s (local.get $s3) (local.get $floor)) (local.get $ceiling)))
      (local.set $s4 (i16x8.min_s (i16x8.max_s (local.get $s4) (local.get $floor)) (local.get $ceiling)))
      (local.set $s5 (i16x8.min_s (i16x8.max_s (local.get $s5) (local.get $floor)) (local.get $ceiling)))
      (local.set $s6 (i16x8.min_s (i16x8.max_s (local.get $s6) (local.get $floor)) (local.get $ceiling)))
      (local.set $s7 (i16x8.min_s (i16x8.max_s (local.get $s7) (local.get $floor)) (local.get $ceiling)))

      (local.get $total) ;; stays on the stack, where each line adds to it
      (i32x4.add (i32x4.dot_i16x8_s (local.tee $s0 (i16x8.mul (local.get $s0) (local.get $s0))) (v128.load offset=0 (local.get $head))))
      (i32x4.add (i32x4.dot_i16x8_s (local.tee $s1 (i16x8.mul (local.get $s1) (local.get $s1))) (v128.load offset=16 (local.get $head))))
      (i32x4.add (i32x4.dot_i16x8_s (local.tee $s2 (i16x8.mul (local.get $s2) (local.get $s2))) (v128.load offset=32 (local.get $head))))
      (i32x4.add (i32x4.dot_i16x8_s (local.tee $s3 (i16x8.mul (local.get $s3) (local.get $s3))) (v128.load offset=48 (local.get $head))))
      (i32x4.add (i32x4.dot_i16x8_s (local.tee $s4 (i16x8.mul (local.get $s4) (local.get $s4))) (v128.load offset=64 (local.get $head))))
      (i32x4.add (i32x4.dot_i16x8_s (local.tee $s5 (i16x8.mul (local.get $s5) (local.get $s5))) (v128.load offset=80 (local.get $head))))
      (i32x4.add (i32x4.dot_i16x8_s (local.tee $s6 (i16x8.mul (local.get $s6) (local.get $s6))) (v128.load offset=96 (local.get $head))))
      (i32x4.add (i32x4.dot_i16x8_s (local.tee $s7 (i16x8.mul (local.get $s7) (local.get $s7))) (v128.load offset=112 (local.get $head))))
      (local.set $total)

      ;; A shift by unitShift leaves each lane's high byte.
      (v128.store offset=0 (local.get $units) (i8x16.narrow_i16x8_u (i16x8.shr_u (local.get $s0) (i32.const 8)) (i16x8.shr_u (local.get $s1) (i32.const 8))))
      (v128.store offset=16 (local.get $units) (i8x16.narrow_i16x8_u (i16x8.shr_u (local.get $s2) (i32.const 8)) (i16x8.shr_u (local.get $s3) (i32.const 8))))
      (v128.store offset=32 (local.get $units) (i8x16.narrow_i16x8_u (i16x8.shr_u (local.get $s4) (i32.const 8)) (i16x8.shr_u (local.get $s5) (i32.const 8))))
      (v128.store offset=48 (local.get $units) (i8x16.narrow_i16x8_u (i16x8.shr_u (local.get $s6) (i32.const 8)) (i16x8.shr_u (local.get $s7) (i32.const 8))))

      (local.set $units (i32.add (local.get $units) (i32.const 64)))
      (local.set $sums (i32.add (local.get $sums) (i32.const 128)))
      (local.set $changes (i32.add (local.get $changes) (i32.const 128)))
      (local.set $head (i32.add (local.get $head) (i32.const 128)))
      (local.set $left (i32.sub (local.get $left) (i32.const 64)))
      ;; Halfway, the enemy's view begins.
      (local.set $before
        (select (local.get $enemy) (i32.add (local.get $before) (i32.const 128)) (i32.eq (local.get $left) (local.get $width))))
      (br_if $next64 (local.get $left)))
    (i32.add
      (i32.add (i32x4.extract_lane 0 (local.get $total)) (i32x4.extract_lane 1 (local.get $total)))
      (i32.add (i32x4.extract_lane 2 (local.get $total)) (i32x4.extract_lane 3 (local.get $total)))))

  (func $dots
    (param $products i32) (param $units i32) (param $matrix i32) (param $moves i32)
    (param $captures i64) (param $attacked i64) (param $count i32) (param $width i32)
    (local $at i32) (local $end i32) (local $move i64) (local $row i32)
    ;; Until $multiply replaces it, each product is the address of its move's row.
    (local.set $at (local.get $products))
    (local.set $end (i32.add (local.get $moves) (local.get $count)))
    (loop $nextMove
      (local.set $move (i64.load8_u (local.get $moves)))
      (local.set $row (i32.wrap_i64 (i64.add (local.get $move) (i64.add
        (i64.mul (i64.const 192) (i64.and (i64.const 1) (i64.shr_u (local.get $captures) (local.get $move)))) ;; MoveSlots
        (i64.mul (i64.const 384) (i64.and (i64.const 1) (i64.shr_u (local.get $attacked) (local.get $move))))))))
      (i32.store (local.get $at) (local.tee $row (i32.add (local.get $matrix) (i32.mul (local.get $row) (local.get $width)))))
      (local.set $at (i32.add (local.get $at) (i32.const 4)))
      (br_if $nextMove (i32.ne (local.tee $moves (i32.add (local.get $moves) (i32.const 1))) (local.get $end))))
    (loop $fillLastFour
      (if (i32.and (local.get $count) (i32.const 3))
        (then
          (i32.store (i32.add (local.get $products) (i32.shl (local.get $count) (i32.const 2))) (local.get $row))
          (local.set $count (i32.add (local.get $count) (i32.const 1)))
          (br $fillLastFour))))

    (call_indirect (param i32 i32 i32 i32)
      (local.get $products) (local.get $count) (local.get $units) (local.get $width) (i32.const 2)))

  ;; Replaces each of $count row addresses with its product. relaxed.wat has a faster version.
  ;;
  ;; Plain SIMD multiplies only 16-bit lanes, and widening each weight would take a third of the time. So two
  ;; weights stay in one lane, as 256 × high + low, where nnue's raiseEvenWeights has added 128 to the low one. Then
  ;;     lane × odd + low × (256 × even − odd) = 256 × (high × odd + low × even)
  ;; for the units even and odd that go with them. Each total starts below zero by what the 128 will add.
  (func $multiply (param $products i32) (param $count i32) (param $units i32) (param $width i32)
    (local $at i32) (local $end i32) (local $rowA i32) (local $rowB i32) (local $rowC i32) (local $rowD i32)
    (local $totalA v128) (local $totalB v128) (local $totalC v128) (local $totalD v128)
    (local $even v128) (local $odd v128) (local $weights v128) (local $lowBytes v128) (local $start v128)
    (local.set $end (i32.add (local.get $units) (local.get $width)))
    (local.set $lowBytes (i16x8.splat (i32.const 0xff)))

    ;; At most 128 units of 7 bits meet in each of these lanes.
    (local.set $at (local.get $units))
    (loop $sumEvenUnits
      (local.set $even (i16x8.add (local.get $even) (i16x8.add
        (v128.and (local.get $lowBytes) (i8x16.add (v128.load offset=0 (local.get $at)) (v128.load offset=16 (local.get $at))))
        (v128.and (local.get $lowBytes) (i8x16.add (v128.load offset=32 (local.get $at)) (v128.load offset=48 (local.get $at)))))))
      (br_if $sumEvenUnits (i32.ne (local.tee $at (i32.add (local.get $at) (i32.const 64))) (local.get $end))))
    (local.set $start (i32x4.dot_i16x8_s (local.get $even) (i16x8.splat (i32.const -32768)))) ;; −256 × 128

    (loop $fourRows
      (local.set $rowA (i32.load offset=0 (local.get $products)))
      (local.set $rowB (i32.load offset=4 (local.get $products)))
      (local.set $rowC (i32.load offset=8 (local.get $products)))
      (local.set $rowD (i32.load offset=12 (local.get $products)))
      (local.set $totalA (local.tee $totalB (local.tee $totalC (local.tee $totalD (local.get $start)))))
      (local.set $at (local.get $units))
      (loop $next16
        (local.set $even (i16x8.shl (local.tee $odd (v128.load offset=0 (local.get $at))) (i32.const 8)))
        (local.set $even (i16x8.sub (local.get $even) (local.tee $odd (i16x8.shr_u (local.get $odd) (i32.const 8)))))
        (local.set $totalA (i32x4.add (local.get $totalA) (i32x4.add
          (i32x4.dot_i16x8_s (local.tee $weights (v128.load offset=0 (local.get $rowA))) (local.get $odd))
          (i32x4.dot_i16x8_s (v128.and (local.get $weights) (local.get $lowBytes)) (local.get $even)))))
        (local.set $totalB (i32x4.add (local.get $totalB) (i32x4.add
          (i32x4.dot_i16x8_s (local.tee $weights (v128.load offset=0 (local.get $rowB))) (local.get $odd))
          (i32x4.dot_i16x8_s (v128.and (local.get $weights) (local.get $lowBytes)) (local.get $even)))))
        (local.set $totalC (i32x4.add (local.get $totalC) (i32x4.add
          (i32x4.dot_i16x8_s (local.tee $weights (v128.load offset=0 (local.get $rowC))) (local.get $odd))
          (i32x4.dot_i16x8_s (v128.and (local.get $weights) (local.get $lowBytes)) (local.get $even)))))
        (local.set $totalD (i32x4.add (local.get $totalD) (i32x4.add
          (i32x4.dot_i16x8_s (local.tee $weights (v128.load offset=0 (local.get $rowD))) (local.get $odd))
          (i32x4.dot_i16x8_s (v128.and (local.get $weights) (local.get $lowBytes)) (local.get $even)))))

        (local.set $rowA (i32.add (local.get $rowA) (i32.const 16)))
        (local.set $rowB (i32.add (local.get $rowB) (i32.const 16)))
        (local.set $rowC (i32.add (local.get $rowC) (i32.const 16)))
        (local.set $rowD (i32.add (local.get $rowD) (i32.const 16)))
        (br_if $next16 (i32.ne (local.tee $at (i32.add (local.get $at) (i32.const 16))) (local.get $end))))

      ;; Each lane holds 256 times a quarter of the products, which fits even for the widest network.
      (local.set $totalA (i32x4.shr_s (local.get $totalA) (i32.const 8)))
      (local.set $totalB (i32x4.shr_s (local.get $totalB) (i32.const 8)))
      (local.set $totalC (i32x4.shr_s (local.get $totalC) (i32.const 8)))
      (local.set $totalD (i32x4.shr_s (local.get $totalD) (i32.const 8)))

      ;; Two rounds of adding neighbouring lanes leave each total in a lane of its own.
      (local.set $totalA (i32x4.add
        (i8x16.shuffle 0 1 2 3 8 9 10 11 16 17 18 19 24 25 26 27 (local.get $totalA) (local.get $totalB))
        (i8x16.shuffle 4 5 6 7 12 13 14 15 20 21 22 23 28 29 30 31 (local.get $totalA) (local.get $totalB))))
      (local.set $totalC (i32x4.add
        (i8x16.shuffle 0 1 2 3 8 9 10 11 16 17 18 19 24 25 26 27 (local.get $totalC) (local.get $totalD))
        (i8x16.shuffle 4 5 6 7 12 13 14 15 20 21 22 23 28 29 30 31 (local.get $totalC) (local.get $totalD))))
      (local.set $totalA (i32x4.add
        (i8x16.shuffle 0 1 2 3 8 9 10 11 16 17 18 19 24 25 26 27 (local.get $totalA) (local.get $totalC))
        (i8x16.shuffle 4 5 6 7 12 13 14 15 20 21 22 23 28 29 30 31 (local.get $totalA) (local.get $totalC))))
      (v128.store (local.get $products) (i32x4.shr_s (local.get $totalA) (i32.const 5))) ;; dotShift
      (local.set $products (i32.add (local.get $products) (i32.const 16)))
      (br_if $fourRows (i32.gt_s (local.tee $count (i32.sub (local.get $count) (i32.const 4))) (i32.const 0))))))
