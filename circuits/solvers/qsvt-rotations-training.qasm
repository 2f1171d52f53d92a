OPENQASM 3.0;
// metadata: {"scale": 1.1552845404721992, "classes": ["-1", "1"]}
include "stdgates.inc";
gate multiplexed_ry _gate_q_0 {
  ry(1.9106332362490186) _gate_q_0;
}
gate multiplexed_ry_2 _gate_q_0, _gate_q_1 {
  ry(3.9269908169872414) _gate_q_1;
  cx _gate_q_0, _gate_q_1;
  ry(-0.7853981633974483) _gate_q_1;
  cx _gate_q_0, _gate_q_1;
}
gate amplitudes _gate_q_0, _gate_q_1 {
  multiplexed_ry _gate_q_1;
  multiplexed_ry_2 _gate_q_1, _gate_q_0;
}
gate zero_flip _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3 {
  x _gate_q_0;
  x _gate_q_1;
  h _gate_q_2;
  cx _gate_q_1, _gate_q_2;
  tdg _gate_q_2;
  cx _gate_q_0, _gate_q_2;
  t _gate_q_2;
  cx _gate_q_1, _gate_q_2;
  tdg _gate_q_2;
  cx _gate_q_0, _gate_q_2;
  t _gate_q_1;
  t _gate_q_2;
  h _gate_q_2;
  cx _gate_q_0, _gate_q_1;
  t _gate_q_0;
  tdg _gate_q_1;
  cx _gate_q_0, _gate_q_1;
  x _gate_q_0;
  x _gate_q_1;
}
gate multiplexed_ry_3 _gate_q_0, _gate_q_1, _gate_q_2 {
  ry(-1.1780972450961724) _gate_q_2;
  cx _gate_q_1, _gate_q_2;
  ry(-0.39269908169872414) _gate_q_2;
  cx _gate_q_0, _gate_q_2;
  ry(0.39269908169872414) _gate_q_2;
  cx _gate_q_1, _gate_q_2;
  ry(1.1780972450961724) _gate_q_2;
  cx _gate_q_0, _gate_q_2;
}
gate multiplexed_ry_4 _gate_q_0, _gate_q_1 {
  ry(-0.9553166181245093) _gate_q_1;
  cx _gate_q_0, _gate_q_1;
  ry(0.9553166181245093) _gate_q_1;
  cx _gate_q_0, _gate_q_1;
}
gate amplitudes_dg _gate_q_0, _gate_q_1, _gate_q_2 {
  multiplexed_ry_3 _gate_q_0, _gate_q_2, _gate_q_1;
  multiplexed_ry_4 _gate_q_0, _gate_q_2;
}
gate uniform_rows_dg _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3 {
  amplitudes_dg _gate_q_0, _gate_q_1, _gate_q_2;
}
gate multiplexed_ry_5 _gate_q_0, _gate_q_1 {
  ry(0.9553166181245093) _gate_q_1;
  cx _gate_q_0, _gate_q_1;
  ry(-0.9553166181245093) _gate_q_1;
  cx _gate_q_0, _gate_q_1;
}
gate multiplexed_ry_6 _gate_q_0, _gate_q_1, _gate_q_2 {
  ry(1.1780972450961724) _gate_q_2;
  cx _gate_q_1, _gate_q_2;
  ry(0.39269908169872414) _gate_q_2;
  cx _gate_q_0, _gate_q_2;
  ry(-0.39269908169872414) _gate_q_2;
  cx _gate_q_1, _gate_q_2;
  ry(-1.1780972450961724) _gate_q_2;
  cx _gate_q_0, _gate_q_2;
}
gate amplitudes_2 _gate_q_0, _gate_q_1, _gate_q_2 {
  multiplexed_ry_5 _gate_q_0, _gate_q_2;
  multiplexed_ry_6 _gate_q_0, _gate_q_2, _gate_q_1;
}
gate uniform_rows _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3 {
  amplitudes_2 _gate_q_0, _gate_q_1, _gate_q_2;
}
gate star_reflection _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4 {
  x _gate_q_1;
  zero_flip _gate_q_2, _gate_q_3, _gate_q_1, _gate_q_4;
  uniform_rows_dg _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4;
  ry(-0.2810349015028136) _gate_q_1;
  cx _gate_q_0, _gate_q_1;
  ry(0.2810349015028136) _gate_q_1;
  uniform_rows _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4;
  zero_flip _gate_q_2, _gate_q_3, _gate_q_1, _gate_q_4;
  x _gate_q_1;
}
gate multiplexed_ry_7 _gate_q_0, _gate_q_1, _gate_q_2 {
  ry(0.8972973679459559) _gate_q_2;
  cx _gate_q_0, _gate_q_2;
  ry(-0.35923774894271676) _gate_q_2;
  cx _gate_q_1, _gate_q_2;
  ry(0.008302903836121978) _gate_q_2;
  cx _gate_q_0, _gate_q_2;
  ry(-0.5463625228393612) _gate_q_2;
  cx _gate_q_1, _gate_q_2;
}
gate multiplexed_ry_8 _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3 {
  ry(0.9657722870484695) _gate_q_3;
  cx _gate_q_0, _gate_q_3;
  ry(0.04724809907555838) _gate_q_3;
  cx _gate_q_1, _gate_q_3;
  ry(-0.751958707262661) _gate_q_3;
  cx _gate_q_0, _gate_q_3;
  ry(-1.4730873353856913) _gate_q_3;
  cx _gate_q_2, _gate_q_3;
  ry(0.18457570542484447) _gate_q_3;
  cx _gate_q_0, _gate_q_3;
  ry(1.6222460076442786) _gate_q_3;
  cx _gate_q_1, _gate_q_3;
  ry(-0.917535399457176) _gate_q_3;
  cx _gate_q_0, _gate_q_3;
  ry(0.32273934291237727) _gate_q_3;
  cx _gate_q_2, _gate_q_3;
}
gate row_loader _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3 {
  multiplexed_ry_7 _gate_q_0, _gate_q_1, _gate_q_3;
  multiplexed_ry_8 _gate_q_3, _gate_q_0, _gate_q_1, _gate_q_2;
}
gate multiplexed_ry_9 _gate_q_0, _gate_q_1 {
  ry(-2.370902493596311) _gate_q_1;
  cx _gate_q_0, _gate_q_1;
  ry(-0.770690159993482) _gate_q_1;
  cx _gate_q_0, _gate_q_1;
}
gate multiplexed_ry_10 _gate_q_0 {
  ry(-1.874821353499671) _gate_q_0;
}
gate amplitudes_dg_2 _gate_q_0, _gate_q_1 {
  multiplexed_ry_9 _gate_q_1, _gate_q_0;
  multiplexed_ry_10 _gate_q_1;
}
gate zero_flip_2 _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4 {
  x _gate_q_1;
  x _gate_q_2;
  h _gate_q_4;
  t _gate_q_4;
  cx _gate_q_1, _gate_q_4;
  tdg _gate_q_4;
  cx _gate_q_0, _gate_q_4;
  t _gate_q_4;
  cx _gate_q_1, _gate_q_4;
  tdg _gate_q_4;
  h _gate_q_4;
  h _gate_q_3;
  cx _gate_q_2, _gate_q_3;
  tdg _gate_q_3;
  cx _gate_q_4, _gate_q_3;
  t _gate_q_3;
  cx _gate_q_2, _gate_q_3;
  tdg _gate_q_3;
  cx _gate_q_4, _gate_q_3;
  t _gate_q_2;
  t _gate_q_3;
  h _gate_q_3;
  cx _gate_q_4, _gate_q_2;
  t _gate_q_4;
  tdg _gate_q_2;
  cx _gate_q_4, _gate_q_2;
  h _gate_q_4;
  t _gate_q_4;
  cx _gate_q_1, _gate_q_4;
  tdg _gate_q_4;
  cx _gate_q_0, _gate_q_4;
  t _gate_q_4;
  cx _gate_q_1, _gate_q_4;
  tdg _gate_q_4;
  h _gate_q_4;
  x _gate_q_1;
  x _gate_q_2;
}
gate multiplexed_ry_11 _gate_q_0 {
  ry(1.874821353499671) _gate_q_0;
}
gate multiplexed_ry_12 _gate_q_0, _gate_q_1 {
  ry(2.370902493596311) _gate_q_1;
  cx _gate_q_0, _gate_q_1;
  ry(0.770690159993482) _gate_q_1;
  cx _gate_q_0, _gate_q_1;
}
gate amplitudes_3 _gate_q_0, _gate_q_1 {
  multiplexed_ry_11 _gate_q_1;
  multiplexed_ry_12 _gate_q_1, _gate_q_0;
}
gate multiplexed_ry_13 _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3 {
  ry(-0.9657722870484695) _gate_q_3;
  cx _gate_q_0, _gate_q_3;
  ry(-0.04724809907555838) _gate_q_3;
  cx _gate_q_1, _gate_q_3;
  ry(0.751958707262661) _gate_q_3;
  cx _gate_q_0, _gate_q_3;
  ry(1.4730873353856913) _gate_q_3;
  cx _gate_q_2, _gate_q_3;
  ry(-0.18457570542484447) _gate_q_3;
  cx _gate_q_0, _gate_q_3;
  ry(-1.6222460076442786) _gate_q_3;
  cx _gate_q_1, _gate_q_3;
  ry(0.917535399457176) _gate_q_3;
  cx _gate_q_0, _gate_q_3;
  ry(-0.32273934291237727) _gate_q_3;
  cx _gate_q_2, _gate_q_3;
}
gate multiplexed_ry_14 _gate_q_0, _gate_q_1, _gate_q_2 {
  ry(-0.8972973679459559) _gate_q_2;
  cx _gate_q_0, _gate_q_2;
  ry(0.35923774894271676) _gate_q_2;
  cx _gate_q_1, _gate_q_2;
  ry(-0.008302903836121978) _gate_q_2;
  cx _gate_q_0, _gate_q_2;
  ry(0.5463625228393612) _gate_q_2;
  cx _gate_q_1, _gate_q_2;
}
gate row_loader_dg _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3 {
  multiplexed_ry_13 _gate_q_3, _gate_q_0, _gate_q_1, _gate_q_2;
  multiplexed_ry_14 _gate_q_0, _gate_q_1, _gate_q_3;
}
gate kernel_reflection _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6 {
  row_loader _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5;
  amplitudes_dg_2 _gate_q_2, _gate_q_3;
  ry(0.1377983179018711) _gate_q_1;
  cx _gate_q_0, _gate_q_1;
  zero_flip_2 _gate_q_0, _gate_q_2, _gate_q_3, _gate_q_1, _gate_q_6;
  ry(-0.1377983179018711) _gate_q_1;
  amplitudes_3 _gate_q_2, _gate_q_3;
  row_loader_dg _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5;
}
gate block_encoding _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6 {
  ry(1.2264803955611332) _gate_q_0;
  star_reflection _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_6;
  x _gate_q_0;
  kernel_reflection _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6;
  x _gate_q_0;
  ry(-1.2264803955611332) _gate_q_0;
}
gate zero_flip_3 _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5 {
  x _gate_q_0;
  x _gate_q_1;
  x _gate_q_2;
  x _gate_q_3;
  h _gate_q_5;
  t _gate_q_5;
  cx _gate_q_1, _gate_q_5;
  tdg _gate_q_5;
  cx _gate_q_0, _gate_q_5;
  t _gate_q_5;
  cx _gate_q_1, _gate_q_5;
  tdg _gate_q_5;
  h _gate_q_5;
  h _gate_q_1;
  t _gate_q_1;
  cx _gate_q_3, _gate_q_1;
  tdg _gate_q_1;
  cx _gate_q_2, _gate_q_1;
  t _gate_q_1;
  cx _gate_q_3, _gate_q_1;
  tdg _gate_q_1;
  h _gate_q_1;
  x _gate_q_1;
  h _gate_q_4;
  cx _gate_q_1, _gate_q_4;
  tdg _gate_q_4;
  cx _gate_q_5, _gate_q_4;
  t _gate_q_4;
  cx _gate_q_1, _gate_q_4;
  tdg _gate_q_4;
  cx _gate_q_5, _gate_q_4;
  t _gate_q_1;
  t _gate_q_4;
  h _gate_q_4;
  cx _gate_q_5, _gate_q_1;
  t _gate_q_5;
  tdg _gate_q_1;
  cx _gate_q_5, _gate_q_1;
  x _gate_q_1;
  h _gate_q_1;
  t _gate_q_1;
  cx _gate_q_3, _gate_q_1;
  tdg _gate_q_1;
  cx _gate_q_2, _gate_q_1;
  t _gate_q_1;
  cx _gate_q_3, _gate_q_1;
  tdg _gate_q_1;
  h _gate_q_1;
  h _gate_q_5;
  t _gate_q_5;
  cx _gate_q_1, _gate_q_5;
  tdg _gate_q_5;
  cx _gate_q_0, _gate_q_5;
  t _gate_q_5;
  cx _gate_q_1, _gate_q_5;
  tdg _gate_q_5;
  h _gate_q_5;
  x _gate_q_0;
  x _gate_q_1;
  x _gate_q_2;
  x _gate_q_3;
}
gate qsvt_step _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7 {
  zero_flip_3 _gate_q_1, _gate_q_2, _gate_q_5, _gate_q_6, _gate_q_0, _gate_q_7;
  block_encoding _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7;
  zero_flip_3 _gate_q_1, _gate_q_2, _gate_q_5, _gate_q_6, _gate_q_0, _gate_q_7;
}
gate qsvt _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7 {
  h _gate_q_0;
  block_encoding _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7;
  zero_flip_3 _gate_q_1, _gate_q_2, _gate_q_5, _gate_q_6, _gate_q_0, _gate_q_7;
  rz(-3.707571705345669) _gate_q_0;
  qsvt_step _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7;
  rz(-2.5498735346594796) _gate_q_0;
  qsvt_step _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7;
  rz(-2.5498735346594796) _gate_q_0;
  qsvt_step _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7;
  rz(-3.707571705345669) _gate_q_0;
  qsvt_step _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7;
  rz(-2.3140125874075044) _gate_q_0;
  zero_flip_3 _gate_q_1, _gate_q_2, _gate_q_5, _gate_q_6, _gate_q_0, _gate_q_7;
  h _gate_q_0;
}
gate zero_flip_4 _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5 {
  x _gate_q_0;
  x _gate_q_1;
  x _gate_q_2;
  x _gate_q_3;
  x _gate_q_4;
  h _gate_q_5;
  cx _gate_q_4, _gate_q_3;
  x _gate_q_4;
  x _gate_q_4;
  cx _gate_q_4, _gate_q_3;
  h _gate_q_4;
  p(0.39269908169872414) _gate_q_4;
  cx _gate_q_2, _gate_q_4;
  p(-0.39269908169872414) _gate_q_4;
  cx _gate_q_1, _gate_q_4;
  p(0.39269908169872414) _gate_q_4;
  cx _gate_q_2, _gate_q_4;
  p(-0.39269908169872414) _gate_q_4;
  cx _gate_q_0, _gate_q_4;
  p(0.39269908169872414) _gate_q_4;
  cx _gate_q_2, _gate_q_4;
  p(-0.39269908169872414) _gate_q_4;
  cx _gate_q_1, _gate_q_4;
  p(0.39269908169872414) _gate_q_4;
  cx _gate_q_2, _gate_q_4;
  p(-0.39269908169872414) _gate_q_4;
  cx _gate_q_0, _gate_q_4;
  h _gate_q_4;
  cx _gate_q_4, _gate_q_3;
  x _gate_q_4;
  x _gate_q_4;
  h _gate_q_4;
  p(0.39269908169872414) _gate_q_4;
  cx _gate_q_2, _gate_q_4;
  p(-0.39269908169872414) _gate_q_4;
  cx _gate_q_1, _gate_q_4;
  p(0.39269908169872414) _gate_q_4;
  cx _gate_q_2, _gate_q_4;
  p(-0.39269908169872414) _gate_q_4;
  cx _gate_q_0, _gate_q_4;
  p(0.39269908169872414) _gate_q_4;
  cx _gate_q_2, _gate_q_4;
  p(-0.39269908169872414) _gate_q_4;
  cx _gate_q_1, _gate_q_4;
  p(0.39269908169872414) _gate_q_4;
  cx _gate_q_2, _gate_q_4;
  p(-0.39269908169872414) _gate_q_4;
  cx _gate_q_0, _gate_q_4;
  h _gate_q_4;
  cx _gate_q_4, _gate_q_3;
  h _gate_q_2;
  cx _gate_q_1, _gate_q_2;
  tdg _gate_q_2;
  cx _gate_q_0, _gate_q_2;
  t _gate_q_2;
  cx _gate_q_1, _gate_q_2;
  tdg _gate_q_2;
  cx _gate_q_0, _gate_q_2;
  t _gate_q_1;
  t _gate_q_2;
  h _gate_q_2;
  cx _gate_q_0, _gate_q_1;
  t _gate_q_0;
  tdg _gate_q_1;
  cx _gate_q_0, _gate_q_1;
  cx _gate_q_0, _gate_q_1;
  x _gate_q_0;
  cx _gate_q_3, _gate_q_5;
  p(0.39269908169872414) _gate_q_5;
  cx _gate_q_4, _gate_q_5;
  p(-0.39269908169872414) _gate_q_5;
  cx _gate_q_3, _gate_q_5;
  p(0.39269908169872414) _gate_q_5;
  cx _gate_q_4, _gate_q_5;
  p(-0.39269908169872414) _gate_q_5;
  p(-0.39269908169872414) _gate_q_3;
  p(-0.39269908169872414) _gate_q_4;
  cx _gate_q_3, _gate_q_4;
  p(0.39269908169872414) _gate_q_4;
  cx _gate_q_3, _gate_q_4;
  cx _gate_q_2, _gate_q_5;
  p(0.19634954084936207) _gate_q_5;
  cx _gate_q_4, _gate_q_5;
  p(-0.19634954084936207) _gate_q_5;
  cx _gate_q_2, _gate_q_5;
  p(0.19634954084936207) _gate_q_5;
  cx _gate_q_4, _gate_q_5;
  p(-0.19634954084936207) _gate_q_5;
  p(-0.19634954084936207) _gate_q_2;
  p(-0.19634954084936207) _gate_q_4;
  cx _gate_q_2, _gate_q_4;
  p(0.19634954084936207) _gate_q_4;
  cx _gate_q_2, _gate_q_4;
  cx _gate_q_1, _gate_q_5;
  p(0.09817477042468103) _gate_q_5;
  cx _gate_q_4, _gate_q_5;
  p(-0.09817477042468103) _gate_q_5;
  cx _gate_q_1, _gate_q_5;
  p(0.09817477042468103) _gate_q_5;
  cx _gate_q_4, _gate_q_5;
  p(-0.09817477042468103) _gate_q_5;
  p(-0.09817477042468103) _gate_q_1;
  p(-0.09817477042468103) _gate_q_4;
  cx _gate_q_1, _gate_q_4;
  p(0.09817477042468103) _gate_q_4;
  cx _gate_q_1, _gate_q_4;
  x _gate_q_0;
  x _gate_q_1;
  x _gate_q_2;
  x _gate_q_3;
  cx _gate_q_4, _gate_q_3;
  x _gate_q_4;
  x _gate_q_4;
  cx _gate_q_4, _gate_q_3;
  h _gate_q_4;
  p(0.39269908169872414) _gate_q_4;
  cx _gate_q_2, _gate_q_4;
  p(-0.39269908169872414) _gate_q_4;
  cx _gate_q_1, _gate_q_4;
  p(0.39269908169872414) _gate_q_4;
  cx _gate_q_2, _gate_q_4;
  p(-0.39269908169872414) _gate_q_4;
  cx _gate_q_0, _gate_q_4;
  p(0.39269908169872414) _gate_q_4;
  cx _gate_q_2, _gate_q_4;
  p(-0.39269908169872414) _gate_q_4;
  cx _gate_q_1, _gate_q_4;
  p(0.39269908169872414) _gate_q_4;
  cx _gate_q_2, _gate_q_4;
  p(-0.39269908169872414) _gate_q_4;
  cx _gate_q_0, _gate_q_4;
  h _gate_q_4;
  cx _gate_q_4, _gate_q_3;
  x _gate_q_4;
  x _gate_q_4;
  h _gate_q_4;
  p(0.39269908169872414) _gate_q_4;
  cx _gate_q_2, _gate_q_4;
  p(-0.39269908169872414) _gate_q_4;
  cx _gate_q_1, _gate_q_4;
  p(0.39269908169872414) _gate_q_4;
  cx _gate_q_2, _gate_q_4;
  p(-0.39269908169872414) _gate_q_4;
  cx _gate_q_0, _gate_q_4;
  p(0.39269908169872414) _gate_q_4;
  cx _gate_q_2, _gate_q_4;
  p(-0.39269908169872414) _gate_q_4;
  cx _gate_q_1, _gate_q_4;
  p(0.39269908169872414) _gate_q_4;
  cx _gate_q_2, _gate_q_4;
  p(-0.39269908169872414) _gate_q_4;
  cx _gate_q_0, _gate_q_4;
  h _gate_q_4;
  cx _gate_q_4, _gate_q_3;
  h _gate_q_2;
  cx _gate_q_1, _gate_q_2;
  tdg _gate_q_2;
  cx _gate_q_0, _gate_q_2;
  t _gate_q_2;
  cx _gate_q_1, _gate_q_2;
  tdg _gate_q_2;
  cx _gate_q_0, _gate_q_2;
  t _gate_q_1;
  t _gate_q_2;
  h _gate_q_2;
  cx _gate_q_0, _gate_q_1;
  t _gate_q_0;
  tdg _gate_q_1;
  cx _gate_q_0, _gate_q_1;
  cx _gate_q_0, _gate_q_1;
  x _gate_q_0;
  x _gate_q_0;
  x _gate_q_1;
  x _gate_q_2;
  x _gate_q_3;
  cx _gate_q_3, _gate_q_5;
  p(-0.39269908169872414) _gate_q_5;
  cx _gate_q_4, _gate_q_5;
  p(0.39269908169872414) _gate_q_5;
  cx _gate_q_3, _gate_q_5;
  p(-0.39269908169872414) _gate_q_5;
  cx _gate_q_4, _gate_q_5;
  p(0.39269908169872414) _gate_q_5;
  p(0.39269908169872414) _gate_q_3;
  p(0.39269908169872414) _gate_q_4;
  cx _gate_q_3, _gate_q_4;
  p(-0.39269908169872414) _gate_q_4;
  cx _gate_q_3, _gate_q_4;
  cx _gate_q_2, _gate_q_5;
  p(-0.19634954084936207) _gate_q_5;
  cx _gate_q_4, _gate_q_5;
  p(0.19634954084936207) _gate_q_5;
  cx _gate_q_2, _gate_q_5;
  p(-0.19634954084936207) _gate_q_5;
  cx _gate_q_4, _gate_q_5;
  p(0.19634954084936207) _gate_q_5;
  p(0.19634954084936207) _gate_q_2;
  p(0.19634954084936207) _gate_q_4;
  cx _gate_q_2, _gate_q_4;
  p(-0.19634954084936207) _gate_q_4;
  cx _gate_q_2, _gate_q_4;
  cx _gate_q_1, _gate_q_5;
  p(-0.09817477042468103) _gate_q_5;
  cx _gate_q_4, _gate_q_5;
  p(0.09817477042468103) _gate_q_5;
  cx _gate_q_1, _gate_q_5;
  p(-0.09817477042468103) _gate_q_5;
  cx _gate_q_4, _gate_q_5;
  p(0.09817477042468103) _gate_q_5;
  p(0.09817477042468103) _gate_q_1;
  p(0.09817477042468103) _gate_q_4;
  cx _gate_q_1, _gate_q_4;
  p(-0.09817477042468103) _gate_q_4;
  cx _gate_q_1, _gate_q_4;
  cx _gate_q_0, _gate_q_5;
  p(-0.09817477042468103) _gate_q_5;
  cx _gate_q_4, _gate_q_5;
  p(0.09817477042468103) _gate_q_5;
  cx _gate_q_0, _gate_q_5;
  p(-0.09817477042468103) _gate_q_5;
  cx _gate_q_4, _gate_q_5;
  p(0.09817477042468103) _gate_q_5;
  p(0.09817477042468103) _gate_q_0;
  p(0.09817477042468103) _gate_q_4;
  cx _gate_q_0, _gate_q_4;
  p(-0.09817477042468103) _gate_q_4;
  cx _gate_q_0, _gate_q_4;
  h _gate_q_5;
  x _gate_q_0;
  x _gate_q_1;
  x _gate_q_2;
  x _gate_q_3;
  x _gate_q_4;
}
qubit[1] flag;
qubit[1] real;
qubit[2] select;
qubit[2] index;
qubit[2] feature;
amplitudes index[0], index[1];
qsvt real[0], select[0], select[1], index[0], index[1], feature[0], feature[1], flag[0];
zero_flip_4 real[0], select[0], select[1], feature[0], feature[1], flag[0];
