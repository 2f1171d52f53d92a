OPENQASM 3.0;
// metadata: {"classes": ["-1", "1"]}
include "stdgates.inc";
gate multiplexed_ry _gate_q_0 {
  ry(1.874821353499671) _gate_q_0;
}
gate multiplexed_ry_2 _gate_q_0, _gate_q_1 {
  ry(2.370902493596311) _gate_q_1;
  cx _gate_q_0, _gate_q_1;
  ry(0.770690159993482) _gate_q_1;
  cx _gate_q_0, _gate_q_1;
}
gate amplitudes _gate_q_0, _gate_q_1 {
  multiplexed_ry _gate_q_1;
  multiplexed_ry_2 _gate_q_1, _gate_q_0;
}
gate multiplexed_ry_3 _gate_q_0, _gate_q_1, _gate_q_2 {
  ry(0.8972973679459559) _gate_q_2;
  cx _gate_q_0, _gate_q_2;
  ry(-0.35923774894271676) _gate_q_2;
  cx _gate_q_1, _gate_q_2;
  ry(0.008302903836121978) _gate_q_2;
  cx _gate_q_0, _gate_q_2;
  ry(-0.5463625228393612) _gate_q_2;
  cx _gate_q_1, _gate_q_2;
}
gate multiplexed_ry_4 _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3 {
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
  multiplexed_ry_3 _gate_q_0, _gate_q_1, _gate_q_3;
  multiplexed_ry_4 _gate_q_3, _gate_q_0, _gate_q_1, _gate_q_2;
}
gate kernel_copy _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3 {
  amplitudes _gate_q_0, _gate_q_1;
  row_loader _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3;
}
gate rccx _gate_q_0, _gate_q_1, _gate_q_2 {
  h _gate_q_2;
  t _gate_q_2;
  cx _gate_q_1, _gate_q_2;
  tdg _gate_q_2;
  cx _gate_q_0, _gate_q_2;
  t _gate_q_2;
  cx _gate_q_1, _gate_q_2;
  tdg _gate_q_2;
  h _gate_q_2;
}
gate partial_swap _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4 {
  cx _gate_q_0, _gate_q_2;
  h _gate_q_0;
  rccx _gate_q_0, _gate_q_2, _gate_q_4;
  cx _gate_q_1, _gate_q_3;
  h _gate_q_1;
  rccx _gate_q_1, _gate_q_3, _gate_q_4;
  rz(1.0471975511965976) _gate_q_4;
  rccx _gate_q_1, _gate_q_3, _gate_q_4;
  h _gate_q_1;
  cx _gate_q_1, _gate_q_3;
  rccx _gate_q_0, _gate_q_2, _gate_q_4;
  h _gate_q_0;
  cx _gate_q_0, _gate_q_2;
}
qubit[2] index;
qubit[2] copy;
qubit[2] feature;
for int[64] _ in [0:2] {
  kernel_copy copy[0], copy[1], feature[0], feature[1];
  reset feature[0];
  reset feature[1];
  partial_swap index[0], index[1], copy[0], copy[1], feature[0];
  reset copy[0];
  reset copy[1];
}
