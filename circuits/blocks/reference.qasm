OPENQASM 3.0;
// metadata: {"classes": ["-1", "1"]}
include "stdgates.inc";
gate multiplexed_ry _gate_q_0, _gate_q_1 {
  ry(0.9374106767498355) _gate_q_1;
  cx _gate_q_0, _gate_q_1;
  ry(-0.9374106767498355) _gate_q_1;
  cx _gate_q_0, _gate_q_1;
}
gate multiplexed_ry_2 _gate_q_0, _gate_q_1, _gate_q_2 {
  ry(1.1854512467981555) _gate_q_2;
  cx _gate_q_1, _gate_q_2;
  ry(0.385345079996741) _gate_q_2;
  cx _gate_q_0, _gate_q_2;
  ry(-0.385345079996741) _gate_q_2;
  cx _gate_q_1, _gate_q_2;
  ry(-1.1854512467981555) _gate_q_2;
  cx _gate_q_0, _gate_q_2;
}
gate amplitudes _gate_q_0, _gate_q_1, _gate_q_2 {
  multiplexed_ry _gate_q_0, _gate_q_2;
  multiplexed_ry_2 _gate_q_0, _gate_q_2, _gate_q_1;
}
gate multiplexed_ry_3 _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3 {
  ry(0.44864868397297797) _gate_q_3;
  cx _gate_q_1, _gate_q_3;
  ry(-0.17961887447135838) _gate_q_3;
  cx _gate_q_2, _gate_q_3;
  ry(0.004151451918060989) _gate_q_3;
  cx _gate_q_1, _gate_q_3;
  ry(-0.2731812614196806) _gate_q_3;
  cx _gate_q_0, _gate_q_3;
  ry(0.2731812614196806) _gate_q_3;
  cx _gate_q_1, _gate_q_3;
  ry(-0.004151451918060989) _gate_q_3;
  cx _gate_q_2, _gate_q_3;
  ry(0.17961887447135838) _gate_q_3;
  cx _gate_q_1, _gate_q_3;
  ry(-0.44864868397297797) _gate_q_3;
  cx _gate_q_0, _gate_q_3;
}
gate multiplexed_ry_4 _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4 {
  ry(0.48288614352423476) _gate_q_4;
  cx _gate_q_1, _gate_q_4;
  ry(0.02362404953777919) _gate_q_4;
  cx _gate_q_2, _gate_q_4;
  ry(-0.3759793536313305) _gate_q_4;
  cx _gate_q_1, _gate_q_4;
  ry(-0.7365436676928456) _gate_q_4;
  cx _gate_q_3, _gate_q_4;
  ry(0.09228785271242224) _gate_q_4;
  cx _gate_q_1, _gate_q_4;
  ry(0.8111230038221393) _gate_q_4;
  cx _gate_q_2, _gate_q_4;
  ry(-0.458767699728588) _gate_q_4;
  cx _gate_q_1, _gate_q_4;
  ry(0.16136967145618863) _gate_q_4;
  cx _gate_q_0, _gate_q_4;
  ry(-0.16136967145618863) _gate_q_4;
  cx _gate_q_1, _gate_q_4;
  ry(0.458767699728588) _gate_q_4;
  cx _gate_q_2, _gate_q_4;
  ry(-0.8111230038221393) _gate_q_4;
  cx _gate_q_1, _gate_q_4;
  ry(-0.09228785271242224) _gate_q_4;
  cx _gate_q_3, _gate_q_4;
  ry(0.7365436676928456) _gate_q_4;
  cx _gate_q_1, _gate_q_4;
  ry(0.3759793536313305) _gate_q_4;
  cx _gate_q_2, _gate_q_4;
  ry(-0.02362404953777919) _gate_q_4;
  cx _gate_q_1, _gate_q_4;
  ry(-0.48288614352423476) _gate_q_4;
  cx _gate_q_0, _gate_q_4;
}
gate row_loader _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4 {
  multiplexed_ry_3 _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_4;
  multiplexed_ry_4 _gate_q_0, _gate_q_4, _gate_q_1, _gate_q_2, _gate_q_3;
}
gate kernel_copy _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4 {
  amplitudes _gate_q_0, _gate_q_1, _gate_q_2;
  row_loader _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4;
}
gate reference _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6 {
  x _gate_q_0;
  cx _gate_q_0, _gate_q_1;
  cry(1.8639626702363519) _gate_q_0, _gate_q_2;
  x _gate_q_0;
  kernel_copy _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6;
}
qubit[1] readout;
qubit[1] flag;
qubit[1] bias;
qubit[2] index;
qubit[2] feature;
reference readout[0], flag[0], bias[0], index[0], index[1], feature[0], feature[1];
