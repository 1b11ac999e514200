;; SIMD versions of the network's kernels, which internal/engine/nnue/kernel.go defines.
;; Go emits no SIMD, so they are a module of their own that works on Go's memory.
;; The loops are unrolled because constant offsets cost nothing, unlike pointer steps.
(module
  (import "go" "memory" (memory 1))
  (import "link" "table" (table 2 funcref))
  (elem (i32.const 0) $update $rate)

  (func $update
    (param $sums i32) (param $before i32) (param $add i32) (param $sub1 i32) (param $sub2 i32)
    (param $head i32) (param $width i32) (result i32)
    (local $units v128) (local $total v128) (local $floor v128) (local $ceiling v128)
    (local.set $ceiling (i16x8.splat (i32.const 181))) ;; HiddenScale
    (loop $next32
      (v128.store offset=0 (local.get $sums)
        (local.tee $units
          (i16x8.sub
            (i16x8.add (v128.load offset=0 (local.get $before)) (v128.load offset=0 (local.get $add)))
            (i16x8.add (v128.load offset=0 (local.get $sub1)) (v128.load offset=0 (local.get $sub2))))))
      (local.set $units (i16x8.min_s (i16x8.max_s (local.get $units) (local.get $floor)) (local.get $ceiling)))
      (local.set $total (i32x4.add (local.get $total)
        (i32x4.dot_i16x8_s (i16x8.mul (local.get $units) (local.get $units)) (v128.load offset=0 (local.get $head)))))

      (v128.store offset=16 (local.get $sums)
        (local.tee $units
          (i16x8.sub
            (i16x8.add (v128.load offset=16 (local.get $before)) (v128.load offset=16 (local.get $add)))
            (i16x8.add (v128.load offset=16 (local.get $sub1)) (v128.load offset=16 (local.get $sub2))))))
      (local.set $units (i16x8.min_s (i16x8.max_s (local.get $units) (local.get $floor)) (local.get $ceiling)))
      (local.set $total (i32x4.add (local.get $total)
        (i32x4.dot_i16x8_s (i16x8.mul (local.get $units) (local.get $units)) (v128.load offset=16 (local.get $head)))))

      (v128.store offset=32 (local.get $sums)
        (local.tee $units
          (i16x8.sub
            (i16x8.add (v128.load offset=32 (local.get $before)) (v128.load offset=32 (local.get $add)))
            (i16x8.add (v128.load offset=32 (local.get $sub1)) (v128.load offset=32 (local.get $sub2))))))
      (local.set $units (i16x8.min_s (i16x8.max_s (local.get $units) (local.get $floor)) (local.get $ceiling)))
      (local.set $total (i32x4.add (local.get $total)
        (i32x4.dot_i16x8_s (i16x8.mul (local.get $units) (local.get $units)) (v128.load offset=32 (local.get $head)))))

      (v128.store offset=48 (local.get $sums)
        (local.tee $units
          (i16x8.sub
            (i16x8.add (v128.load offset=48 (local.get $before)) (v128.load offset=48 (local.get $add)))
            (i16x8.add (v128.load offset=48 (local.get $sub1)) (v128.load offset=48 (local.get $sub2))))))
      (local.set $units (i16x8.min_s (i16x8.max_s (local.get $units) (local.get $floor)) (local.get $ceiling)))
      (local.set $total (i32x4.add (local.get $total)
        (i32x4.dot_i16x8_s (i16x8.mul (local.get $units) (local.get $units)) (v128.load offset=48 (local.get $head)))))

      (local.set $sums (i32.add (local.get $sums) (i32.const 64)))
      (local.set $before (i32.add (local.get $before) (i32.const 64)))
      (local.set $add (i32.add (local.get $add) (i32.const 64)))
      (local.set $sub1 (i32.add (local.get $sub1) (i32.const 64)))
      (local.set $sub2 (i32.add (local.get $sub2) (i32.const 64)))
      (local.set $head (i32.add (local.get $head) (i32.const 64)))
      (br_if $next32 (local.tee $width (i32.sub (local.get $width) (i32.const 32)))))
    (i32.add
      (i32.add (i32x4.extract_lane 0 (local.get $total)) (i32x4.extract_lane 1 (local.get $total)))
      (i32.add (i32x4.extract_lane 2 (local.get $total)) (i32x4.extract_lane 3 (local.get $total)))))

  (func $rate
    (param $ratings i32) (param $sums i32) (param $scratch i32) (param $weights i32)
    (param $rows i32) (param $count i32) (param $width i32)
    (local $bytes i32) (local $at i32) (local $end i32) (local $row i32)
    (local $units v128) (local $total v128) (local $floor v128) (local $ceiling v128)
    (local.set $ceiling (i16x8.splat (i32.const 181))) ;; HiddenScale
    (local.set $bytes (i32.shl (local.get $width) (i32.const 1)))
    (local.set $end (i32.add (local.get $scratch) (local.get $bytes)))

    (local.set $at (local.get $scratch))
    (loop $activate8
      (local.set $units (i16x8.min_s (i16x8.max_s (v128.load (local.get $sums)) (local.get $floor)) (local.get $ceiling)))
      (v128.store (local.get $at) (i16x8.mul (local.get $units) (local.get $units)))
      (local.set $sums (i32.add (local.get $sums) (i32.const 16)))
      (br_if $activate8 (i32.ne (local.tee $at (i32.add (local.get $at) (i32.const 16))) (local.get $end))))

    (loop $nextMove
      (local.set $row (i32.add (local.get $weights) (i32.mul (i32.load (local.get $rows)) (local.get $bytes))))
      (local.set $at (local.get $scratch))
      (local.set $total (local.get $floor))
      (loop $dot64
        (local.get $total) ;; stays on the stack, where each line adds to it
        (i32x4.add (i32x4.dot_i16x8_s (v128.load offset=0 (local.get $at)) (v128.load offset=0 (local.get $row))))
        (i32x4.add (i32x4.dot_i16x8_s (v128.load offset=16 (local.get $at)) (v128.load offset=16 (local.get $row))))
        (i32x4.add (i32x4.dot_i16x8_s (v128.load offset=32 (local.get $at)) (v128.load offset=32 (local.get $row))))
        (i32x4.add (i32x4.dot_i16x8_s (v128.load offset=48 (local.get $at)) (v128.load offset=48 (local.get $row))))
        (i32x4.add (i32x4.dot_i16x8_s (v128.load offset=64 (local.get $at)) (v128.load offset=64 (local.get $row))))
        (i32x4.add (i32x4.dot_i16x8_s (v128.load offset=80 (local.get $at)) (v128.load offset=80 (local.get $row))))
        (i32x4.add (i32x4.dot_i16x8_s (v128.load offset=96 (local.get $at)) (v128.load offset=96 (local.get $row))))
        (i32x4.add (i32x4.dot_i16x8_s (v128.load offset=112 (local.get $at)) (v128.load offset=112 (local.get $row))))
        (local.set $total)
        (local.set $row (i32.add (local.get $row) (i32.const 128)))
        (br_if $dot64 (i32.ne (local.tee $at (i32.add (local.get $at) (i32.const 128))) (local.get $end))))
      (i32.store (local.get $ratings)
        (i32.shr_s
          (i32.add
            (i32.add (i32x4.extract_lane 0 (local.get $total)) (i32x4.extract_lane 1 (local.get $total)))
            (i32.add (i32x4.extract_lane 2 (local.get $total)) (i32x4.extract_lane 3 (local.get $total))))
          (i32.const 15))) ;; outputShift
      (local.set $ratings (i32.add (local.get $ratings) (i32.const 4)))
      (local.set $rows (i32.add (local.get $rows) (i32.const 4)))
      (br_if $nextMove (local.tee $count (i32.sub (local.get $count) (i32.const 1)))))))
